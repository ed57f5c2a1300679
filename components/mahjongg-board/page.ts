/** The window that a node is in now, which need not be the one that ran this script. */
export const windowOf = (node: Node): typeof window => node.ownerDocument?.defaultView ?? window;

/** The window whose address links are made from. A blank frame has none worth sharing. */
export const pageOf = (node: Node): Window =>
  windowOf(node).location.protocol === 'about:' ? window : windowOf(node);
