// Makes text as large as its box allows, with no word broken and nothing cut off.

const CLOSE_ENOUGH = 1.06;
const SMALLEST_PX = 5;
const MOST_COLUMNS = 6;

const spills = (node) =>
  node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight + 1;

function fitsAt(size, box, parts) {
  box.style.fontSize = `${size}px`;
  return ![box, ...parts].some(spills);
}

// `most` is in the page's own em. It returns the size that it settled on.
export function fitText(box, most, parts = [], least = SMALLEST_PX) {
  let [low, high] = [least, most * parseFloat(getComputedStyle(document.body).fontSize)];
  if (fitsAt(high, box, parts)) return high;
  while (high > low * CLOSE_ENOUGH) {
    const middle = Math.sqrt(low * high);
    [low, high] = fitsAt(middle, box, parts) ? [middle, high] : [low, middle];
  }
  fitsAt(low, box, parts);
  return low;
}

// Of the grids that hold all the cells, the one that allows the largest text; the squarest first.
export function fitGrid(grid, most) {
  const cells = [...grid.children];
  const arrange = (columns) => {
    grid.style.setProperty("--columns", columns);
    grid.style.setProperty("--rows", Math.ceil(cells.length / columns) || 1);
  };
  const square = Math.sqrt(cells.length) + 0.1;
  const [first, ...others] = Array.from({ length: MOST_COLUMNS }, (_, at) => at + 1).sort(
    (one, other) => Math.abs(one - square) - Math.abs(other - square),
  );
  arrange(first);
  let best = { columns: first, size: fitText(grid, most, cells) };
  for (const columns of others) {
    arrange(columns);
    const larger = best.size * CLOSE_ENOUGH;
    const size = fitsAt(larger, grid, cells) ? fitText(grid, most, cells, larger) : 0;
    if (size > best.size) best = { columns, size };
  }
  arrange(best.columns);
  fitsAt(best.size, grid, cells);
}

// Splits `items` into runs that each fit the box. A heading stays with what follows it.
export function paginate(box, items) {
  const pages = [[]];
  box.replaceChildren();
  for (const item of items) {
    box.append(item);
    if (spills(box) && pages.at(-1).length > 1) {
      const heading = pages.at(-1).at(-1).matches("h3") ? [pages.at(-1).pop()] : [];
      pages.push(heading);
      box.replaceChildren(...heading, item);
    }
    pages.at(-1).push(item);
  }
  return pages;
}
