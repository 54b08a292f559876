// Times a finder in processor time, which other load on the machine hardly changes.

/** The first call's time includes loading the finder. One that starts other programs exports `spentMs()` for them.
 * @param {string[]} scrambles @param {string} url @param {string} task @param {unknown[]} args */
export async function time(scrambles, url, task, ...args) {
  const started = process.cpuUsage();
  const lengths = [];
  const finder = await import(url);
  const childMsBefore = finder.spentMs?.() ?? 0;
  for (const scramble of scrambles) lengths.push(await finder[task](scramble, ...args));
  const { user, system } = process.cpuUsage(started);
  return { lengths, ms: (user + system) / 1000 + (finder.spentMs?.() ?? 0) - childMsBefore };
}
