// Where pictures come from: the camera, or a file. Neither leaves the device.

export type Trouble =
  | "insecure-page"
  | "no-camera"
  | "camera-denied"
  | "camera-busy"
  | "camera-stopped"
  | "not-image"
  | "too-large"
  | "extra-photo"
  | "grid-folded"
  | "no-solver";

class SourceFailure extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

export function troubleOf(error: unknown): Trouble {
  return error instanceof SourceFailure ? error.trouble : "no-solver";
}

export const LARGEST_FILE_MB = 100;
/** Pictures are kept at about twice the size that the core works on. */
const MOST_PIXELS = 640 * 480;

const TROUBLES: Record<string, Trouble> = {
  NotAllowedError: "camera-denied",
  SecurityError: "camera-denied",
  NotReadableError: "camera-busy",
  AbortError: "camera-busy",
};

/** The camera with this id, or else the rear one if there is one. */
export async function openCamera(deviceId?: string): Promise<MediaStream> {
  if (!isSecureContext) throw new SourceFailure("insecure-page");
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: { ideal: "environment" } };
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { ...which, width: { ideal: 1280 } } });
  } catch (error) {
    throw new SourceFailure(TROUBLES[(error as Error).name] ?? "no-camera");
  }
}

export async function cameraIds(): Promise<string[]> {
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  return devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId }) => deviceId);
}

let context: CanvasRenderingContext2D | undefined;

/** An image of this size, made small. */
export function pixelsOf(image: CanvasImageSource, width: number, height: number): ImageData {
  const scale = Math.min(Math.sqrt(MOST_PIXELS / (width * height)), 1);
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  context ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  Object.assign(context.canvas, size);
  context.imageSmoothingQuality = "medium";
  context.drawImage(image, 0, 0, size.width, size.height);
  return context.getImageData(0, 0, size.width, size.height);
}

/** In base 64. */
export function jpegOf(image: ImageData): string {
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.85).split(",")[1] ?? "";
}

/** A photo the way up that its EXIF data says, made small. The whole of it is in memory only meanwhile. */
export async function openPhoto(file: Blob): Promise<ImageData> {
  if (file.size > LARGEST_FILE_MB * 1e6) throw new SourceFailure("too-large");
  const whole = await createImageBitmap(file).catch(() => {
    throw new SourceFailure("not-image");
  });
  try {
    return pixelsOf(whole, whole.width, whole.height);
  } finally {
    whole.close();
  }
}
