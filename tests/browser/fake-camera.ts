// Chromium's fake camera, which plays a video from pictures.ts.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Page } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium } from "../../scripts/browsers.js";
import { video } from "./pictures";

/** The options for `test.use`. `file` is an absolute path, which `saveVideo` must write before the camera is opened. */
export const fakeCamera = (file: string) => ({
  permissions: ["camera"],
  launchOptions: {
    executablePath: findChromium(),
    args: [
      ...CHROMIUM_ARGS,
      "--use-fake-device-for-media-stream",
      // The headless shell has nobody to ask, and refuses otherwise.
      "--use-fake-ui-for-media-stream",
      `--use-file-for-fake-video-capture=${file}`,
    ],
  },
});

export function saveVideo(file: string, shots) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, video(shots.map(({ image }) => image)));
}

/** Records in `window.opened` each camera that the page opens. */
export const watchCameras = (page: Page) =>
  page.addInitScript(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.opened = [];
    navigator.mediaDevices.getUserMedia = async (constraints) => {
      const stream = await open(constraints);
      window.opened.push({ constraints, track: stream.getVideoTracks()[0] });
      return stream;
    };
  });

/** Whether each of those cameras is `live` or `ended`. */
export const cameras = (page: Page) =>
  page.evaluate(() => window.opened.map(({ track }) => track.readyState));
