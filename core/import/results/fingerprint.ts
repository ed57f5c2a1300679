/**
 * Names a text in 14 letters and digits, without giving it away. Season files keep these as import keys, so the
 * result for a given text is fixed for good.
 */
export function fingerprint(text: string): string {
  let [low, high] = [0x811c9dc5, 0x2545f491];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ low, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return [low, high].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('');
}
