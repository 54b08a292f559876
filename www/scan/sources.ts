// Where pictures come from: the camera, or a file. Neither leaves the device.

export type Trouble = "insecure" | "noCamera" | "refused" | "busy" | "stopped" | "notImage" | "tooLarge";

export class SourceFailure extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

export const LARGEST_FILE_MB = 100;
/** Enough for a face that fills a tenth of the photo. */
const LONGEST_SIDE = 1400;

const TROUBLES: Record<string, Trouble> = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotReadableError: "busy",
  AbortError: "busy",
};

/** The camera with this id, or else the rear one if there is one. */
export async function openCamera(deviceId?: string): Promise<MediaStream> {
  if (!isSecureContext) throw new SourceFailure("insecure");
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: { ideal: "environment" } };
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { ...which, width: { ideal: 1280 } } });
  } catch (error) {
    throw new SourceFailure(TROUBLES[(error as Error).name] ?? "noCamera");
  }
}

export async function cameraIds(): Promise<string[]> {
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  return devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId }) => deviceId);
}

/** Some of an image, at a given size. */
export function pixelsOf(
  image: CanvasImageSource,
  canvas: HTMLCanvasElement,
  ...from: [number, number, number, number]
): ImageData {
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(image, ...from, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** A photo the way up that its EXIF data says, made small. */
export async function openPhoto(file: Blob): Promise<ImageData> {
  if (file.size > LARGEST_FILE_MB * 1e6) throw new SourceFailure("tooLarge");
  const whole = await createImageBitmap(file).catch(() => {
    throw new SourceFailure("notImage");
  });
  try {
    const scale = Math.min(LONGEST_SIDE / Math.max(whole.width, whole.height), 1);
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(whole.width * scale);
    canvas.height = Math.ceil(whole.height * scale);
    return pixelsOf(whole, canvas, 0, 0, whole.width, whole.height);
  } finally {
    whole.close();
  }
}
