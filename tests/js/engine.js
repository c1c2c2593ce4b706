// The real engine, for tests that play against it. See engine.py.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** Whether test_sweeps.py is running the file, for many more cases. */
export const IS_SWEEP = Boolean(process.env.YAKAZU_TEST_SWEEP);

/** Call `stop` afterwards. Each has its own order of sets and dicts, as each worker has. */
export function startEngine(hashSeed = 1) {
  const python = spawn(".venv/bin/python", ["-m", "tests.js.engine"], {
    cwd: new URL("../..", import.meta.url),
    env: { ...process.env, PYTHONHASHSEED: String(hashSeed) },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
  return {
    async ask(route, body = {}) {
      python.stdin.write(`${JSON.stringify([route, body])}\n`);
      return JSON.parse((await lines.next()).value);
    },
    stop: () => python.stdin.end(),
  };
}
