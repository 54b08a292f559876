import type { Metric, TableSize } from "turnwise";
import { defineText, language } from "../../locales/language";

/** A length of time in the one unit that suits it. */
function span(seconds: number): string {
  const units = [
    ["year", 31_557_600],
    ["day", 86_400],
    ["hour", 3600],
    ["minute", 60],
  ] as const;
  const [unit, length] = units.find(([, length]) => seconds >= 1.5 * length) ?? ["second", 1];
  const style = { style: "unit", unit, unitDisplay: "long", maximumSignificantDigits: 2 } as const;
  return new Intl.NumberFormat(language(), style).format(Math.max(1, Math.round(seconds / length)));
}

function memory(megabytes: number): string {
  return megabytes < 1000 ? `${Math.round(megabytes)} MB` : `${Math.round(megabytes / 100) / 10} GB`;
}

export const text = defineText({
  en: {
    ask: "A proof needs look-up tables, built once on this device.",
    sizes: { small: "Small", standard: "Standard", large: "Large" } as Record<TableSize, string>,
    suits: {
      small: "For short solutions only.",
      standard: "Minutes for most cubes.",
      large: "Several times faster.",
    } as Record<TableSize, string>,
    cost: (megabytes: number, buildSeconds: number) =>
      `${memory(megabytes)} memory, ${buildSeconds ? `~${span(buildSeconds)} to build` : "ready now"}`,
    notNow: "Not now",
    otherTables: "Other tables",
    preparing: {
      waiting: "Waiting for another tab to finish with the tables…",
      loading: "Loading the tables…",
      building: "Building the tables…",
      saving: "Saving the tables…",
    },
    trying: (moves: number) => `Trying every solution of length ${moves}…`,
    paused: "Paused",
    left: (seconds: number) => `About ${span(seconds)} for this length`,
    likely: (seconds: number) => `likely ${span(seconds)} in all`,
    workers: (count: number) => (count === 1 ? "1 worker" : `${count} workers`),
    pause: "Pause proof",
    resume: "Resume proof",
    stop: "Stop",
    warnings: {
      rebuilt: "The stored tables were damaged or out of date, so they are built again.",
      notStored: "The tables could not be stored on this device. They last until this page closes.",
      fewerWorkers: "There is not memory for every worker, so the proof goes on with fewer.",
      smallerTables: "There is not memory for those tables, so the proof goes on with smaller ones.",
      restarted: "A worker stopped unexpectedly. The proof goes on from where it was.",
    },
    none: "None yet. Proving the shortest solution builds them.",
    metrics: { htm: "face turns", qtm: "quarter turns" } as Record<Metric, string>,
    table: (size: string, metric: string) => `${size}, for ${metric}`,
    taken: memory,
    unfinished: "unfinished",
    delete: "Delete",
    deleteWhich: (table: string) => `Delete: ${table}`,
    notDeleted: "The tables could not be deleted. Clear this site's data in the browser's settings.",
  },
  "zh-Hans": {
    ask: "证明需要查找表，只需在本机生成一次。",
    sizes: { small: "小型", standard: "标准", large: "大型" },
    suits: {
      small: "只能证明较短的解法。",
      standard: "多数魔方需几分钟。",
      large: "快数倍。",
    },
    cost: (megabytes, buildSeconds) =>
      `占用 ${memory(megabytes)} 内存，${buildSeconds ? `生成约需 ${span(buildSeconds)}` : "立即可用"}`,
    notNow: "暂不",
    otherTables: "换用其他表",
    preparing: {
      waiting: "正在等待另一个标签页用完查找表…",
      loading: "正在载入查找表…",
      building: "正在生成查找表…",
      saving: "正在保存查找表…",
    },
    trying: (moves) => `正在尝试所有 ${moves} 步的解法…`,
    paused: "已暂停",
    left: (seconds) => `这个长度还需约 ${span(seconds)}`,
    likely: (seconds) => `预计共需 ${span(seconds)}`,
    workers: (count) => `${count} 个线程`,
    pause: "暂停证明",
    resume: "继续证明",
    stop: "停止",
    warnings: {
      rebuilt: "已保存的查找表已损坏或过期，将重新生成。",
      notStored: "无法在本机保存查找表，关闭页面后需重新生成。",
      fewerWorkers: "内存不足以运行所有线程，将用较少的线程继续证明。",
      smallerTables: "内存不足以容纳这些查找表，将用较小的表继续证明。",
      restarted: "一个线程意外停止，证明将从中断处继续。",
    },
    none: "暂无。证明最短解时会生成。",
    metrics: { htm: "按面转动", qtm: "按 90° 转动" },
    table: (size, metric) => `${size}（${metric}）`,
    taken: memory,
    unfinished: "未完成",
    delete: "删除",
    deleteWhich: (table) => `删除：${table}`,
    notDeleted: "无法删除查找表。请在浏览器设置中清除本站数据。",
  },
});
