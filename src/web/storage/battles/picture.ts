import type { Picture } from './scans.ts';

export const MAX_SCAN = { megabytes: 40, megapixels: 120 };

/** A drawing (SVG) has no size of its own to hold anchors to. */
export const SCAN_TYPES = ['image/jpeg', 'image/png', 'image/webp', 'image/avif', 'image/gif', 'image/bmp'];

/** The file as it is, with its size once turned upright; or why it will not do. */
export async function readPicture(file: File): Promise<Picture | 'tooLarge' | 'notPicture'> {
  if (file.size > MAX_SCAN.megabytes * 2 ** 20) return 'tooLarge';
  if (!SCAN_TYPES.includes(file.type)) return 'notPicture';
  const image = new Image();
  try {
    await new Promise((resolve, reject) =>
      Object.assign(image, { onload: resolve, onerror: reject, src: URL.createObjectURL(file) }),
    );
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MAX_SCAN.megapixels * 1e6) return 'tooLarge';
    return { bytes: await file.arrayBuffer(), type: file.type, width, height };
  } catch {
    return 'notPicture';
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
