// Small helpers for the document. Users' text goes in only through `element` and `write`.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string | false | null | undefined)} children
 */
export function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children) if (child) node.append(child);
  return node;
}

/** @type {(root: Element, selector: string) => HTMLElement[]} */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/** The element of the class `xds-NAME`. @type {(root: Element, name: string) => HTMLElement} */
export function part(root, name) {
  return all(root, `.xds-${name}`)[0];
}

/**
 * Sets the text only if it differs, because screen readers repeat whatever is written again.
 * @type {(node: Node, text: string) => void}
 */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Replaces the node's children, unless they already equal the new ones.
 * @type {(node: Element, children: Node[]) => void}
 */
export function fill(node, children) {
  const old = node.childNodes;
  const isSame =
    old.length === children.length && children.every((it, at) => it.isEqualNode(old[at]));
  if (!isSame) node.replaceChildren(...children);
}

/** @type {(node: Element | null, keyframes: PropertyIndexedKeyframes, duration: number) => void} */
export function animate(node, keyframes, duration) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  node?.animate(keyframes, { duration, easing: "ease-out" });
}

/** @type {(node: Element) => boolean} */
export function isShown(node) {
  return node.getClientRects().length > 0 && !node.closest("[inert]");
}

/** The element with the focus, in a shadow tree too. @type {(root: Element) => Element | null} */
export function focused(root) {
  return /** @type {Document} */ (root.getRootNode()).activeElement;
}

/**
 * Focuses the first match that is shown.
 * @type {(root: Element, ...selectors: string[]) => void}
 */
export function focusFirst(root, ...selectors) {
  const matches = selectors.flatMap((selector) => all(root, selector));
  matches.find(isShown)?.focus();
}
