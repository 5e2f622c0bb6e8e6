// Video keeps colour apart from alpha and blurs it. The black of clear pixels would seep into each flake as a dark fringe.

/** The side of the smallest cell whose colours are averaged, in px. */
const CELL = 4;

/** For each cell, the sums of red, green and blue weighted by alpha, and of alpha. */
interface Grid {
  readonly data: Float32Array;
  readonly width: number;
  readonly height: number;
}

/** Gives each clear pixel the colour of what is drawn near it. It stays clear. */
export function bleed(picture: ImageData): void {
  const { data, width, height } = picture;
  const grid = newGrid(width / CELL, height / CELL);
  const sums = grid.data;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const alpha = data[at + 3];
      if (!alpha) continue;
      const cell = cellAt(grid, x / CELL, y / CELL);
      for (let i = 0; i < 3; i++) sums[cell + i] += alpha * data[at + i];
      sums[cell + 3] += alpha;
    }
  }
  fillEmptyCells(grid);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (data[at + 3]) continue;
      const cell = cellAt(grid, x / CELL, y / CELL);
      for (let i = 0; i < 3; i++) data[at + i] = sums[cell + i] / sums[cell + 3];
    }
  }
}

/** An empty cell takes the sums of the cell over it in a grid of half the size, which is filled in the same way. */
function fillEmptyCells({ data, width, height }: Grid): void {
  if (width * height === 1) return;
  const coarse = newGrid(width / 2, height / 2);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const cell = cellAt(coarse, x / 2, y / 2);
      for (let i = 0; i < 4; i++) coarse.data[cell + i] += data[at + i];
    }
  }
  fillEmptyCells(coarse);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (data[at + 3]) continue;
      const cell = cellAt(coarse, x / 2, y / 2);
      for (let i = 0; i < 4; i++) data[at + i] = coarse.data[cell + i];
    }
  }
}

function newGrid(columns: number, rows: number): Grid {
  const [width, height] = [Math.ceil(columns), Math.ceil(rows)];
  return { data: new Float32Array(4 * width * height), width, height };
}

const cellAt = (grid: Grid, x: number, y: number) => 4 * (Math.floor(y) * grid.width + Math.floor(x));
