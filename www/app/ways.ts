// The ways to enter a cube that have a dialog. Each is fetched, with the dialog, when it is first opened.

export const DIALOG_WAYS = {
  guided: (): Promise<unknown> => Promise.all([import("./entering"), import("../guided/guided")]),
  scan: (): Promise<unknown> => Promise.all([import("./entering"), import("../scan/scan")]),
};

export type DialogWay = keyof typeof DIALOG_WAYS;
