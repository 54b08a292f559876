import { defineText } from "../i18n/language";
import { LARGEST_FILE_MB } from "./sources";

const listed = (numbers: number[]): string => new Intl.ListFormat("en-GB").format(numbers.map(String));
const facesWere = (numbers: number[]): string =>
  numbers.length > 1 ? `Faces ${listed(numbers)} were` : `Face ${numbers} was`;

export const text = defineText({
  en: {
    faces: "The six faces",
    take: (face: number) => `Face ${face}: not taken yet`,
    retake: (face: number) => `Face ${face}: take again`,
    privacy: "Pictures never leave this device.",

    view: "The camera's view",
    readiness: {
      starting: "Waiting for the camera. Pictures never leave this device.",
      "no-face": "Fill the grid with one face. Hold it still, or press Capture.",
      "seen-before": "Got that face. Show the next one, or press Capture to take this one anyway.",
      still: "Hold still…",
    },
    capture: "Capture",
    switchCamera: "Switch camera",
    usePhotos: "Use photos",
    useCamera: "Use the camera",

    aboutPhotos: "Choose a photo of this face, or all six at once.",
    choosePhotos: "Choose photos",
    opening: "Opening the photo…",
    photo: "Your photo",
    fit: "Drag the four rings to the corners of the face.",
    corners: ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"],
    moveCorner: "Drag, or use the arrow keys",
    usePhoto: "Use this photo",
    otherPhoto: "Another photo",
    nextPhoto: "Skip this file",
    troubles: {
      insecure: (_: string) => "The camera works only on a secure (https) page. Photos work here.",
      noCamera: (_: string) => "No camera was found. Photos work too.",
      refused: (_: string) =>
        "This page is not allowed to use the camera. Allow it in the browser, or use photos.",
      busy: (_: string) => "The camera would not start. Close any other app that is using it, or use photos.",
      stopped: (_: string) => "The camera stopped. The faces taken so far are kept.",
      notImage: (file: string) =>
        `“${file}” is not an image that this browser can open. Try a JPEG or a PNG.`,
      tooLarge: (file: string) => `“${file}” is larger than ${LARGEST_FILE_MB} MB.`,
    },

    working: "Reading the colours…",
    noColors: "These pictures do not show six different colours. Try again in better light.",
    engineFailed: "The colours could not be read, because the solver did not start. Your pictures are kept.",
    clear: "Every sticker was read clearly.",
    doubtful: (count: number) =>
      count > 1
        ? `${count} stickers are uncertain. Check those marked “?” against your cube.`
        : "One sticker is uncertain. Check the one marked “?” against your cube.",
    impossible:
      "As it was read, this cube cannot be solved. Check the stickers marked “?”; the editor will say more.",
    poor: "These faces do not make a cube. Check that the grid was on each face, and avoid glare.",
    repeated: (faces: number[]) => `Faces ${listed(faces)} look like the same face. Take one of them again.`,
    turned: (faces: number[]) => `${facesWere(faces)} shown turned; that has been put right.`,
    moved: (faces: number[]) => `${facesWere(faces)} shown in another order; that has been put right.`,
    aboutRetaking: "To take a face again, choose its picture above.",
    startAgain: "Start again",
    retry: "Try again",
    useCube: "Use this cube",
    useAnyway: "Edit it by hand",
  },
  "zh-Hans": {
    faces: "六个面",
    take: (face) => `第 ${face} 面：尚未拍摄`,
    retake: (face) => `第 ${face} 面：重拍`,
    privacy: "图片不会离开这台设备。",

    view: "摄像头画面",
    readiness: {
      starting: "正在等待摄像头。图片不会离开这台设备。",
      "no-face": "让一个面填满方格，保持不动，或按“拍摄”。",
      "seen-before": "这一面已拍好。请展示下一面；若仍要拍这一面，请按“拍摄”。",
      still: "请保持不动…",
    },
    capture: "拍摄",
    switchCamera: "切换摄像头",
    usePhotos: "改用照片",
    useCamera: "使用摄像头",

    aboutPhotos: "请选择这一面的照片，也可以一次选齐六张。",
    choosePhotos: "选择照片",
    opening: "正在打开照片…",
    photo: "你的照片",
    fit: "把四个圆环拖到这一面的四个角上。",
    corners: ["左上角", "右上角", "右下角", "左下角"],
    moveCorner: "拖动，或使用方向键",
    usePhoto: "使用这张照片",
    otherPhoto: "换一张",
    nextPhoto: "跳过此文件",
    troubles: {
      insecure: () => "摄像头只能在安全（https）页面上使用。这里可以改用照片。",
      noCamera: () => "没有找到摄像头。也可以使用照片。",
      refused: () => "此页面没有使用摄像头的权限。请在浏览器中允许，或改用照片。",
      busy: () => "摄像头无法启动。请关闭正在使用它的其他应用，或改用照片。",
      stopped: () => "摄像头已停止。已拍的面都还在。",
      notImage: (file) => `“${file}”不是此浏览器能打开的图片。请试试 JPEG 或 PNG。`,
      tooLarge: (file) => `“${file}”超过了 ${LARGEST_FILE_MB} MB。`,
    },

    working: "正在识别颜色…",
    noColors: "这些图片里没有六种不同的颜色。请在更好的光线下重试。",
    engineFailed: "求解器未能启动，无法识别颜色。你的图片都还在。",
    clear: "所有色块都识别得很清楚。",
    doubtful: (count) => `有 ${count} 个色块不确定。请对照魔方检查标有“?”的色块。`,
    impossible: "按识别的结果，这个魔方无法还原。请检查标有“?”的色块；编辑器会给出详细说明。",
    poor: "这些面拼不成一个魔方。请确认方格对准了每一面，并避免反光。",
    repeated: (faces) => `第 ${faces.join("、")} 面看起来是同一个面。请重拍其中一面。`,
    turned: (faces) => `第 ${faces.join("、")} 面拍摄时方向不对，已自动转正。`,
    moved: (faces) => `第 ${faces.join("、")} 面的顺序不对，已自动调整。`,
    aboutRetaking: "要重拍某一面，请点上方它的图片。",
    startAgain: "重新开始",
    retry: "重试",
    useCube: "使用这个魔方",
    useAnyway: "手动修改",
  },
});
