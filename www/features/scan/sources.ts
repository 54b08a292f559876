// Gets pictures from the camera or from a file. They never leave the device.

import type { Size } from "turnwise";
import { t } from "../../locales/messages";

export type ScanProblem =
  | "insecure-page"
  | "no-camera"
  | "camera-denied"
  | "camera-busy"
  | "camera-stopped"
  | "not-image"
  | "too-large"
  | "no-face"
  | "other-size"
  | "other-size-photo"
  | "extra-photo"
  | "grid-folded"
  | "no-solver";

/** A problem, with the file that has it, and the sizes of the face that was `found` and of the cube. */
export interface ScanFailure {
  problem: ScanProblem;
  file?: string;
  found?: Size;
  size?: Size;
}

class ScanError extends Error {
  constructor(readonly problem: ScanProblem) {
    super(problem);
  }
}

export function problemOf(error: unknown): ScanProblem {
  return error instanceof ScanError ? error.problem : "no-solver";
}

export function describeProblem({ problem, file = "", found = 3, size = 3 }: ScanFailure): string {
  return t(`scan-error-${problem}`, { file, found, size, megabytes: MAX_FILE_MB });
}

const MAX_FILE_MB = 100;
/** Pictures are kept at about twice the size that the core works on. */
const MAX_PIXELS = 640 * 480;

const CAMERA_PROBLEMS: Record<string, ScanProblem> = {
  NotAllowedError: "camera-denied",
  SecurityError: "camera-denied",
  NotReadableError: "camera-busy",
  AbortError: "camera-busy",
};

/** The camera with this id, or else the rear one if there is one. */
export async function openCamera(deviceId?: string): Promise<MediaStream> {
  if (!isSecureContext) throw new ScanError("insecure-page");
  const constraints = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: { ideal: "environment" } };
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { ...constraints, width: { ideal: 1280 } } });
  } catch (error) {
    throw new ScanError(CAMERA_PROBLEMS[(error as Error).name] ?? "no-camera");
  }
}

export async function cameraIds(): Promise<string[]> {
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  return devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId }) => deviceId);
}

let context: CanvasRenderingContext2D | undefined;

/** The image's pixels, scaled down to about `MAX_PIXELS`. `width` and `height` are its full size. */
export function downscale(image: CanvasImageSource, width: number, height: number): ImageData {
  const scale = Math.min(Math.sqrt(MAX_PIXELS / (width * height)), 1);
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  context ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  Object.assign(context.canvas, size);
  context.imageSmoothingQuality = "medium";
  context.drawImage(image, 0, 0, size.width, size.height);
  return context.getImageData(0, 0, size.width, size.height);
}

export function toBase64Jpeg(image: ImageData): string {
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.85).split(",")[1] ?? "";
}

/** Decodes a photo, rotated as its EXIF data says, and scales it down. The full-size bitmap is freed at once. */
export async function openPhoto(file: Blob): Promise<ImageData> {
  if (file.size > MAX_FILE_MB * 1e6) throw new ScanError("too-large");
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new ScanError("not-image");
  });
  try {
    return downscale(bitmap, bitmap.width, bitmap.height);
  } finally {
    bitmap.close();
  }
}
