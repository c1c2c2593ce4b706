// The types of requests and replies, found from a path. .ci/check-js makes `paths` from the app's
// /openapi.json. A path may be written as a route, "/api/rooms/{code}", or as a script builds it,
// `/api/rooms/${code}`.

import type { paths } from "../../../.ci/openapi.js";

type Json<T> = { content: { "application/json": T } };
type Method = "get" | "post";
type Split<P> = P extends `${infer Head}/${infer Rest}` ? [Head, ...Split<Rest>] : [P];
type Wildcards<Parts> = { [I in keyof Parts]: Parts[I] extends `{${string}}` ? string : Parts[I] };
type RouteOf<P> = {
  [R in keyof paths]: Split<P> extends Wildcards<Split<R>> ? paths[R] : never;
}[keyof paths];
type WithMethod<R, M extends Method> = R extends Record<M, infer Found> ? Found : never;
type WithQuery<O, Name> = O extends { parameters: { query?: infer Query } }
  ? [Query] extends [undefined]
    ? never
    : Name extends keyof Query
      ? O
      : never
  : never;
type Operation<P, M extends Method> = P extends `${infer Path}?${infer Name}=${string}`
  ? WithQuery<WithMethod<RouteOf<Path>, M>, Name>
  : WithMethod<RouteOf<P>, M>;
type JsonReply<O> = O extends { responses: { 200: Json<infer T> } } ? Required<T> : never;

/** The server sends every field, even one that has a default. */
export type Reply<P, M extends Method = "get"> = JsonReply<Operation<P, M>>;

export type RequestBody<P> =
  Operation<P, "post"> extends { requestBody?: infer Body }
    ? NonNullable<Body> extends infer Given
      ? [Given] extends [never]
        ? {}
        : Given extends Json<infer T>
          ? NonNullable<T>
          : never
      : never
    : never;

/** The path itself if the server has it, and otherwise a type that no path fits. */
export type Known<
  P extends string,
  M extends Method = "get",
  Base extends string = "",
> = P extends unknown ? ([Operation<`${Base}${P}`, M>] extends [never] ? never : P) : never;

/** Refuses a field that the route does not take, even in a body that was built elsewhere. */
type Exact<Body, P> = Body & Record<Exclude<keyof Body, keyof RequestBody<P>>, never>;

/** How many ms to wait, or what ends the wait. */
export type Timeout = number | AbortSignal;

/** GET, or POST if there is a body. Each path follows `Base`. With `As`, that is the reply. */
export interface Call<Base extends string = "", As = never> {
  <P extends string>(
    path: Known<P, "get", Base>,
    body?: undefined,
    timeout?: Timeout,
  ): Promise<[As] extends [never] ? Reply<`${Base}${P}`> : As>;
  <P extends string, Body extends RequestBody<`${Base}${P}`>>(
    path: Known<P, "post", Base>,
    body: Exact<Body, `${Base}${P}`>,
    timeout?: Timeout,
  ): Promise<[As] extends [never] ? Reply<`${Base}${P}`, "post"> : As>;
}
