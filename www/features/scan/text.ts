import { defineText } from "../../locales/language";
import { LARGEST_FILE_MB } from "./sources";

/** The person knows a face by the number on its picture. */
const numbers = (slots: readonly number[]): string[] => slots.map((slot) => `${slot + 1}`);
const faces = (slots: readonly number[]): string =>
  `${slots.length > 1 ? "faces" : "face"} ${new Intl.ListFormat("en-GB").format(numbers(slots))}`;

export const text = defineText({
  en: {
    faces: "The six faces",
    missing: (face: number) => `Face ${face}: still missing`,
    open: (face: number) => `Face ${face}: check its grid`,
    toGo: (count: number) =>
      count === 6
        ? "Six faces, in any order and any way up."
        : `${count} ${count > 1 ? "faces" : "face"} still missing.`,
    again: (slots: readonly number[]) => `Taking ${faces(slots)} again.`,
    back: "Back",

    view: "The camera's view",
    readiness: {
      starting: "Waiting for the camera. Pictures never leave this device.",
      "no-face": "Show one to the camera, with your fingers off its stickers.",
      "seen-before": "Got this one. Show another, or press Capture if it is new.",
      steadying: "Hold still…",
    },
    capture: "Capture",
    switchCamera: "Switch camera",
    usePhotos: "Use photos",
    useCamera: "Use the camera",

    aboutPhotos:
      "Choose or drop a photo of each face here, all at once if you like. Pictures never leave this device.",
    choosePhotos: "Choose photos",
    opening: "Looking for the faces…",
    photo: "Your photo",
    notFound: (face: number) =>
      `No face was found in picture ${face}. If it shows one face straight on, drag the grid onto it and its rings to the corners.`,
    adjust: (face: number) => `Face ${face}. If the grid is off the face, drag it or its rings.`,
    wholeGrid: "Whole grid",
    corners: ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"],
    moveCorner: "Drag, or use the arrow keys",
    useGrid: "Use this grid",
    otherPhoto: "Another photo",
    takeAgain: "Take again",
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
      leftOver: (file: string) => `“${file}” was left out: there are six already.`,
      crossed: (_: string) => "The grid is folded over. Put each ring on its own corner.",
      noSolver: (_: string) =>
        "The solver did not start, so nothing could be read. The faces taken so far are kept.",
    },

    working: "Putting the faces together…",
    cube: "The cube that was read",
    solved: "This cube is solved.",
    clear: "Every sticker was read clearly.",
    doubtful: (count: number) =>
      count > 1
        ? `${count} stickers are uncertain. Check those marked “?” against your cube.`
        : "One sticker is uncertain. Check the one marked “?” against your cube.",
    impossible:
      "As it was read, this cube cannot be solved. Check the stickers marked “?”; the editor will say more.",
    which: (way: number, count: number, top: string, front: string) =>
      `These faces fit together in ${count} ways. Hold the ${top} centre on top and the ${front} one in front. Does way ${way} match on every side?`,
    otherWay: "Another way",
    mirrored: (top: string, front: string) =>
      `Some cameras mirror their pictures. Hold your cube with the ${top} centre on top and the ${front} centre facing you. Which centre is on your right?`,
    changeAnswer: "Change my answer",
    noCube: "These faces do not make a cube.",
    poor: (slots: readonly number[]) =>
      `No cube fits. Take ${faces(slots)} again, or press the picture to check its grid.`,
    allPoor:
      "No cube fits. Check that each grid is on a face of one cube, or take all six again in even light.",
    repeated: (slots: readonly number[]) =>
      `No cube fits: ${faces(slots)} look the same. Take the missing face instead.`,
    startAgain: "Start again",
    cleared: (count: number) => `${count} ${count > 1 ? "faces" : "face"} cleared`,
    undo: "Undo",
    begun: (count: number) => `You began a scan, and took ${count} of its 6 faces.`,
    ifUnturned: "Go on only if it is the same cube, and you have turned no layer since.",
    goOn: "Go on with it",
    retry: "Try again",
    useCube: "Use this cube",

    leaving: "Leave, and lose the faces taken so far?",
    stay: "Keep scanning",
    discard: "Discard them",
  },
  "zh-Hans": {
    faces: "六个面",
    missing: (face) => `第 ${face} 面：还没有`,
    open: (face) => `第 ${face} 面：检查方格`,
    toGo: (count) => (count === 6 ? "共六个面，顺序和方向不限。" : `还差 ${count} 个面。`),
    again: (slots) => `正在重拍第 ${numbers(slots).join("、")} 面。`,
    back: "返回",

    view: "摄像头画面",
    readiness: {
      starting: "正在等待摄像头。图片不会离开这台设备。",
      "no-face": "把一个面对着摄像头，手指不要挡住色块。",
      "seen-before": "这一面已拍好，请换一面；若它是新的一面，请按“拍摄”。",
      steadying: "请保持不动…",
    },
    capture: "拍摄",
    switchCamera: "切换摄像头",
    usePhotos: "改用照片",
    useCamera: "使用摄像头",

    aboutPhotos: "选择每个面的照片，或把它们拖到这里，可以一次选齐。图片不会离开这台设备。",
    choosePhotos: "选择照片",
    opening: "正在寻找魔方的面…",
    photo: "你的照片",
    notFound: (face) =>
      `第 ${face} 张图片里没有找到魔方的面。如果图片正对着一个面，请把方格拖到面上，再把圆环拖到四个角。`,
    adjust: (face) => `第 ${face} 面。若方格没有对准，请拖动方格或圆环。`,
    wholeGrid: "整个方格",
    corners: ["左上角", "右上角", "右下角", "左下角"],
    moveCorner: "拖动，或使用方向键",
    useGrid: "使用这个方格",
    otherPhoto: "换一张",
    takeAgain: "重拍",
    troubles: {
      insecure: () => "摄像头只能在安全（https）页面上使用。这里可以改用照片。",
      noCamera: () => "没有找到摄像头。也可以使用照片。",
      refused: () => "此页面没有使用摄像头的权限。请在浏览器中允许，或改用照片。",
      busy: () => "摄像头无法启动。请关闭正在使用它的其他应用，或改用照片。",
      stopped: () => "摄像头已停止。已拍的面都还在。",
      notImage: (file) => `“${file}”不是此浏览器能打开的图片。请试试 JPEG 或 PNG。`,
      tooLarge: (file) => `“${file}”超过了 ${LARGEST_FILE_MB} MB。`,
      leftOver: (file) => `已经有六张了，“${file}”未被使用。`,
      crossed: () => "方格折叠了。请把每个圆环放到各自的角上。",
      noSolver: () => "求解器未能启动，无法识别。已拍的面都还在。",
    },

    working: "正在拼合六个面…",
    cube: "识别出的魔方",
    solved: "这个魔方已经还原。",
    clear: "所有色块都识别得很清楚。",
    doubtful: (count) => `有 ${count} 个色块不确定。请对照魔方检查标有“?”的色块。`,
    impossible: "按识别的结果，这个魔方无法还原。请检查标有“?”的色块；编辑器会给出详细说明。",
    which: (way, count, top, front) =>
      `这些面有 ${count} 种拼法。让${top}中心朝上、${front}中心朝前，第 ${way} 种的每一面都与魔方一致吗？`,
    otherWay: "换一种拼法",
    mirrored: (top, front) =>
      `有些相机会把照片左右翻转。请让魔方的${top}中心块朝上、${front}中心块朝向自己。右边的中心块是什么颜色？`,
    changeAnswer: "修改回答",
    noCube: "这些面拼不成一个魔方。",
    poor: (slots) => `拼不成魔方。请重拍第 ${numbers(slots).join("、")} 面，或点它的图片检查方格。`,
    allPoor: "拼不成魔方。请确认每个方格都对准了同一个魔方的面，或在均匀的光线下全部重拍。",
    repeated: (slots) =>
      `拼不成魔方：第 ${numbers(slots).join("、")} 面看起来是同一个面。请改拍缺少的那一面。`,
    startAgain: "重新开始",
    cleared: (count) => `已清除 ${count} 个面`,
    undo: "撤销",
    begun: (count) => `你之前开始了一次扫描，已拍了 6 个面中的 ${count} 个。`,
    ifUnturned: "只有还是同一个魔方，而且之后没有转动过任何一层，才可以继续。",
    goOn: "继续扫描",
    retry: "重试",
    useCube: "使用这个魔方",

    leaving: "要离开并丢弃已拍的面吗？",
    stay: "继续扫描",
    discard: "丢弃",
  },
});
