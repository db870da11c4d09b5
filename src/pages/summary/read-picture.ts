import decodeQR from 'qr/decode.js';

/** A photograph is tried at these widths in turn, as a screen's own pixels can hide a code at any one. */
const WIDTHS = [1280, 800, 2000];

/** The text of the QR code in a picture, if there is one. The picture goes nowhere else. */
export function codeInPicture(picture: ImageBitmap, widest = WIDTHS[0]): string | undefined {
  const scale = Math.min(1, widest / picture.width);
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.drawImage(picture, 0, 0, width, height);
  try {
    return decodeQR(context.getImageData(0, 0, width, height));
  } catch {
    return undefined;
  }
}

export async function codeInPhotograph(file: Blob): Promise<string | undefined> {
  const picture = await createImageBitmap(file).catch(() => undefined);
  return (
    picture &&
    WIDTHS.reduce<string | undefined>(
      (found, width) => found ?? codeInPicture(picture, width),
      undefined,
    )
  );
}
