/**
 * What the names of one site's releases start with, in caches and in locks. Other sites share the
 * origin, even in folders under this one.
 *
 * @param {URL} root
 */
export const releasePrefix = (root) => `regras-vivas:${root.pathname}:release:`;
