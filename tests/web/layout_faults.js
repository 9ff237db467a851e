// Every piece of text must lie inside each box round it, and clear of every other piece.
() => {
  const faults = [], pieces = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const rectsOf = (node, from, to) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((rect) => rect.width > 0.5);
  };
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement, text = node.data.trimEnd();
    if (!text.trim() || !parent.checkVisibility() || parent.closest(".unseen, #heard")) continue;
    for (const { left, right, top, bottom, height } of rectsOf(node, 0, text.length)) {
      const inked = { left: left + 1, right: right - 1, top: top + height / 5, bottom: bottom - height / 5 };
      pieces.push([text, inked, node]);
      for (let box = parent; box !== document.documentElement; box = box.parentElement) {
        const edge = box.getBoundingClientRect();
        if (inked.left < edge.left || inked.right > edge.right || inked.top < edge.top || inked.bottom > edge.bottom)
          faults.push(`${text} leaves ${box.id || box.className || box.tagName}`);
      }
    }
    for (const word of parent.closest(".name, #menu") ? text.matchAll(/[^ ・]+/g) : [])
      if (rectsOf(node, word.index, word.index + word[0].length).length > 1) faults.push(`${word} is broken`);
    if (parseFloat(getComputedStyle(parent).fontSize) < innerHeight / 100) faults.push(`${text} is tiny`);
  }
  for (const [at, [text, a, node]] of pieces.entries())
    for (const [other, b, otherNode] of pieces.slice(at + 1))
      if (node !== otherNode && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        faults.push(`${text} overlaps ${other}`);
  return faults.slice(0, 5);
}
