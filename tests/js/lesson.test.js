// Every lesson under every setting, with a learner who errs. The positions are the engine's own.

import { seeded } from "./support.js";

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { placeOf } from "../../static/js/core/board.js";
import { GameState } from "../../static/js/core/game-state.js";
import { blank, changed, maskOf } from "../../static/js/core/position.js";
import { boardOf } from "../../static/js/games/game.js";
import {
  firstLessonMove,
  gameFor,
  inputFor,
  judge,
  judgeFully,
  positionExplained,
  startOf,
} from "../../static/js/lesson/exercise.js";
import { remarkOn, withTakenBack } from "../../static/js/lesson/remarks.js";
import { IS_SWEEP, startEngine } from "./engine.js";
import { GAMES, anyAction, digit, gameNamed, press } from "./playing.js";

const engine = startEngine();
after(engine.stop);
const TECHNIQUES = await engine.ask("techniques");
const SEEDS = IS_SWEEP ? 8 : 0;
const LEARNERS = IS_SWEEP ? 6 : 2;

/** Every combination of the settings that the game's template declares. */
function everySetting({ name }) {
  const path = new URL(`../../templates/games/${name}/settings.html`, import.meta.url);
  let all = [{}];
  for (const [, kind, key, rest] of readFileSync(path, "utf8").matchAll(
    /(switch|choice)\("(\w+)"(.*)/g,
  )) {
    const choices = [...rest.matchAll(/\("(\w+)", /g)].map(([, value]) => value);
    const values = kind === "switch" ? [false, true] : choices;
    all = all.flatMap((each) => values.map((value) => ({ ...each, [key]: value })));
  }
  assert.ok(all.length > 1);
  return all;
}

const onRail = (number) => ({ ...digit(number), onRail: true });

/** A lesson's board without its page. */
class Learner extends GameState {
  constructor(game, exercise, settings, isGuided = false) {
    super(gameFor(game, exercise), exercise.board, settings, () => 0);
    this.exercise = exercise;
    this.history.position = startOf(game, exercise);
    Object.assign(this, inputFor(game, exercise, settings, { isGuided }));
  }

  get judgement() {
    return judge(this.game, this.exercise, this.history.position);
  }

  get remark() {
    return remarkOn(this.game, this.exercise, this.scene, this.judgement);
  }

  /** With any action but colouring, which a lesson's page ignores. Stops at a lucky answer. */
  errs(random, count) {
    for (let made = 0; made < count && !this.judgement.use; made++) {
      const action = anyAction(random, this.board);
      if (!["brush", "colour", "fillNotes"].includes(action.type)) this.act(action);
      this.checkWhatIsSaid();
    }
  }

  checkWhatIsSaid() {
    const { entries, solution, board } = this.exercise;
    const now = this.history.position.entries;
    assert.ok(entries.every((entry, cell) => !entry || now[cell] === entry));
    const wrong = [...now.keys()].filter((cell) => now[cell] && now[cell] !== solution[cell]);
    const { judgement } = this;
    const isAnswered = Boolean(judgement.use);
    const said = isAnswered ? withTakenBack("Yes!", this.exercise, judgement) : this.remark?.text;
    if (wrong.length) {
      const named = [...wrong, ...judgement.wrong.struck.map(([cell]) => cell)];
      const isNamed = named.some((cell) => said.includes(placeOf(board, cell)));
      assert.ok(isNamed || said.includes("Press it again"), said);
    } else if (!judgement.wrong.struck.length) assert.doesNotMatch(said ?? "", /Not quite|wrong/);
  }

  /** As the lesson's words say, or in the order of number-first entry. */
  presses(cell, number, isNote, numberFirst) {
    this.selected = [];
    if (this.pencil !== isNote) this.act({ type: "mode" });
    if (numberFirst && this.held) {
      if (this.held !== number) this.act(onRail(number));
      return this.act(press(cell));
    }
    if (this.held) this.act(onRail(this.held));
    this.act(press(cell));
    this.act(onRail(number));
  }

  /** Makes one mark of a step, from whatever is in its cell. */
  makes({ entries, strikes }, { pick, below }) {
    const [cell, value] = pick([...entries, ...strikes]);
    if (this.game.paints) {
      this.selected = [];
      for (let taps = 0; taps < 2 && this.history.position.entries[cell] !== value; taps++)
        this.act(press(cell));
      return;
    }
    if (this.history.position.entries[cell]) {
      this.cursor = cell;
      this.act({ type: "erase" });
    }
    if (!this.judgement.use) this.presses(cell, value, strikes.length > 0, below(2));
  }
}

async function posed(game, technique, seed) {
  const asked = { game: game.name, technique, seed, example: !seed };
  const reply = await engine.ask("exercises", asked);
  const usesAmong = async (right) => (await engine.ask("exercises", { ...asked, ...right })).uses;
  return { exercise: { ...reply, board: boardOf(game, reply.board) }, usesAmong };
}

function forEachLearner(game, label, check) {
  everySetting(game).forEach((settings, at) => {
    for (let learner = 0; learner < LEARNERS; learner++) {
      try {
        check(settings, seeded(1000 * learner + 37 * at + label.length));
      } catch (cause) {
        throw new Error(`${label}, learner ${learner}, ${JSON.stringify(settings)}`, { cause });
      }
    }
  });
}

for (const game of GAMES) {
  for (const technique of TECHNIQUES[game.name]) {
    test(`any use of ${game.name}/${technique} passes, whatever came before`, async () => {
      for (let seed = 0; seed <= SEEDS; seed++) {
        const { exercise } = await posed(game, technique, seed ? String(seed) : null);
        let answered = 0;
        forEachLearner(game, `${technique} ${seed}`, (settings, random) => {
          const learner = new Learner(game, exercise, settings);
          assert.equal(learner.judgement.use, undefined);
          learner.errs(random, random.below(12));
          if (learner.judgement.use) return;
          learner.makes(random.pick(exercise.uses), random);
          assert.ok(learner.judgement.use);
          learner.checkWhatIsSaid();
          answered++;
        });
        assert.ok(answered);
      }
    });
  }

  test(`the first ${game.name} lesson says every rule, and always ends solved`, async () => {
    const { firstLesson } = await import(`../../static/js/games/${game.name}/first-lesson.js`);
    const board = game.readBoard(firstLesson.id);
    forEachLearner(game, "rules", (settings, random) => {
      const errors = random.below(2) * 6;
      let { entries } = blank(board);
      for (const index of firstLesson.moves.keys()) {
        const exercise = firstLessonMove(firstLesson, board, index, entries);
        if (!errors) assert.ok(game.unfinished(board, entries).length);
        if (exercise.entries[firstLesson.moves[index].cell]) continue;
        const learner = new Learner(game, exercise, settings, true);
        learner.errs(random, errors);
        // Without a slip the cell is chosen already, so the number alone is enough.
        if (!errors && !game.paints) learner.act(onRail(exercise.step.entries[0][1]));
        else if (!learner.judgement.use) learner.makes(exercise.step, random);
        assert.ok(learner.judgement.use);
        ({ entries } = learner.history.position);
      }
      const end = firstLessonMove(firstLesson, board, 0, entries).entries;
      assert.deepEqual([...game.unfinished(board, end), ...game.violations(board, end)], []);
    });
  });
}

const [yakazu, kurodoko] = ["yakazu", "kurodoko"].map(gameNamed);

test("a use that the learner's other right moves have opened passes too", async () => {
  const { exercise, usesAmong } = await posed(yakazu, "last_gap", "1");
  const learner = new Learner(yakazu, exercise, {});
  const verdict = (ask) => judgeFully(yakazu, exercise, learner.history.position, ask);
  const asked = exercise.uses.map(({ entries }) => entries[0][0]);
  const others = [...exercise.solution.keys()].filter(
    (cell) => exercise.solution[cell] && !exercise.entries[cell] && !asked.includes(cell),
  );
  learner.presses(others[0], exercise.solution[others[0]], false);
  assert.equal((await verdict(usesAmong)).use, undefined);
  assert.match(learner.remark.text, /^That is right, too!/);
  const explained = positionExplained(yakazu, exercise, exercise.step, learner.judgement.right);
  assert.deepEqual(explained.entries, learner.history.position.entries);
  for (const cell of others.slice(1)) learner.presses(cell, exercise.solution[cell], false);
  assert.equal(learner.judgement.use, undefined);
  assert.equal((await verdict(usesAmong)).use.technique, "last_gap");
  assert.equal((await verdict(() => Promise.reject(new Error("Offline.")))).use, undefined);
});

test("one tap on a cell that wants a dot asks for another, and a wrong cell is named", async () => {
  const { exercise } = await posed(kurodoko, "neighbours", null);
  const [[cell]] = exercise.step.entries;
  const learner = new Learner(kurodoko, exercise, { autoDot: true });
  learner.act(press(cell));
  assert.deepEqual(learner.remark, {
    text: "That is the right cell. Press it again to change its mark.",
  });
  const dark = exercise.solution.findIndex((value, at) => value === 1 && !exercise.entries[at]);
  learner.act({ ...press(dark), shifted: true });
  assert.ok(learner.remark.text.includes(`${placeOf(exercise.board, dark)} cannot stay white.`));
});

// One run of four, in which the player is to strike the 1 from the last cell.
const STRIKE = { entries: [], strikes: [[3, 1]], where: "Look." };
const STRIKING = {
  board: yakazu.readBoard("4x1:d"),
  entries: [0, 0, 0, 0],
  struck: [[3, 2]],
  solution: [1, 2, 3, 4],
  step: STRIKE,
  uses: [STRIKE],
};

test("a strike is posed on all the notes that earlier steps have left", () => {
  assert.deepEqual(startOf(yakazu, STRIKING).notes.slice(2), [0b11110, 0b11010]);
});

test("only the strike, or the right number in its cell, answers it", () => {
  const useAfter = (...changes) =>
    judge(yakazu, STRIKING, changed(startOf(yakazu, STRIKING), changes)).use;
  assert.equal(useAfter([3, 0, maskOf([3, 4])]), STRIKE);
  assert.equal(useAfter([3, 4, 0]), STRIKE);
  assert.equal(useAfter([3, 0, maskOf([1, 4])]), undefined);
  assert.equal(useAfter([3, 3, 0]), undefined);
});

test("no setting strikes for the learner, and erasing gives the notes back", () => {
  const learner = new Learner(yakazu, STRIKING, { tidyNotes: true });
  learner.presses(0, 1, false);
  assert.equal(learner.judgement.use, undefined);
  learner.act({ type: "erase" });
  learner.presses(2, 3, true);
  assert.equal(
    learner.remark.text,
    "Not quite. Row 1, column 3 still needs its small 3. Put it back. Look.",
  );
  learner.act({ type: "erase" });
  assert.deepEqual(learner.history.position, startOf(yakazu, STRIKING));
});

test("in number-first entry a number and then its cell answers as well", async () => {
  const { exercise } = await posed(yakazu, "crossing", null);
  const [[cell, number]] = exercise.step.entries;
  const learner = new Learner(yakazu, exercise, { entry: "number" });
  for (const action of [onRail(number), press(cell)]) learner.act(action);
  assert.ok(learner.judgement.use);
});

test("a lesson opens on an empty cell, which does not depend on the answer", async () => {
  const { exercise } = await posed(yakazu, "crossing", "1");
  const { givens } = exercise.board;
  const learner = new Learner(yakazu, exercise, {});
  const first = givens.findIndex((given, cell) => given === null && !exercise.entries[cell]);
  learner.act(onRail(1));
  assert.equal(learner.history.position.entries[first], 1);
  learner.cursor = givens.findIndex(Boolean);
  assert.match(learner.act(onRail(1)).notice, /choose an empty cell/);
});

test("a second press on a wrong shade is explained as a dot, and a third clears it", async () => {
  const { exercise } = await posed(kurodoko, "neighbours", null);
  const asked = exercise.uses.flatMap(({ entries }) => entries.map(([cell]) => cell));
  const white = exercise.board.givens.findIndex(
    (given, at) =>
      given === null && exercise.solution[at] === 2 && !exercise.entries[at] && !asked.includes(at),
  );
  const learner = new Learner(kurodoko, exercise, {});
  const said = [1, 2, 3].map(() => (learner.act(press(white)), learner.remark?.text));
  assert.match(said[0], /^Not quite/);
  assert.match(said[1], /^That is now a dot/);
  assert.equal(said[2], undefined);
});
