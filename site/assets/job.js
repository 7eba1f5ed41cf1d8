// Long work, on workers of its own. Each answers the question that started it, and so has the task.

import { Engine } from "./engine.js";

const REPORT_MILLISECONDS = 150;
/** A core is left for play where there are several. */
const SIMULATORS = Math.min(8, Math.max(2, (navigator.hardwareConcurrency ?? 0) - 1));

/**
 * Does a task, and keeps its page in `owner` told.
 * @param {Engine} owner
 * @param {import("./engine.js").Question} question
 * @param {{ id: number, isSimulation: boolean }} task
 */
export async function runJob(owner, question, task) {
  const drawer = new Engine();
  const simulators = Array.from({ length: task.isSimulation ? SIMULATORS : 0 }, () => new Engine());
  /** @type {string[]} */
  const shards = [];
  let [done, isStopped, isPreparing] = [0, false, false];
  for (const engine of [drawer, ...simulators]) {
    engine.onNews = ({ shard, count = 1, done: share = 0 }) => {
      if (engine === drawer) isPreparing = true;
      done = shard ? shards.push(shard) / count : share;
    };
  }
  // A worker cannot be asked to stop, so it is ended. The shards that it has sent still count.
  const reporting = setInterval(async () => {
    if (await owner.call("report", task.id, done, Date.now() / 1000).catch(() => false)) return;
    // The first shard is a moment away, unless there is long work before it.
    if (task.isSimulation && shards.length === 0 && !isPreparing) return;
    isStopped = true;
    [...simulators, ...(shards.length > 0 ? [] : [drawer])].forEach((engine) => engine.close());
  }, REPORT_MILLISECONDS);

  /** @param {Engine} engine @returns {Promise<string | undefined>} */
  const prepare = (engine) => engine.ask(question).then(() => engine.call("prepare"));
  /** @param {Engine} engine @param {number} index */
  const simulate = async (engine, index) =>
    (await prepare(engine)) ?? engine.call("simulate", `${index + 1}/${simulators.length}`);
  /** @param {Error} error */
  const unlessStopped = (error) => (isStopped ? undefined : Promise.reject(error));

  let part;
  try {
    const runs = simulators.map(simulate).map((run) => run.catch(unlessStopped));
    [part] = await Promise.all([prepare(drawer).finally(() => (isPreparing = false)), ...runs]);
    part ??= await drawer.call("merge", shards);
  } catch (error) {
    const textContent = `The work failed: ${error instanceof Error ? error.message : error}`;
    const problem = Object.assign(document.createElement("p"), { textContent, className: "problem" });
    part = isStopped ? undefined : problem.outerHTML;
  }
  clearInterval(reporting);
  [drawer, ...simulators].forEach((engine) => engine.close());
  if (!owner.isClosed) await owner.call("finish", task.id, part);
}
