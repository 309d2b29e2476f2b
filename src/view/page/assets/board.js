// Draws a recorded frame on a canvas, as picture/board.cpp does for SVG and GIF.
"use strict";
/* exported BoardView */

/**
 * @typedef {[number, number]} Pair  A point as x and y, or a slot as row and column.
 * @typedef {[number, number, number, number]} Slots  Top, left, bottom, right.
 * @typedef {[string, string]} Words  English and Korean.
 * @typedef {{path: string, radius: number, paint: string, filled: boolean}} Figure
 * @typedef {[text: string, at: Pair, size: number, align: CanvasTextAlign, paint: string,
 *   degrees: number]} Label
 * @typedef {{size: Pair, corner: Pair, cell: Pair, rows: number, cols: number, labels: Label[],
 *   shaded: Slots[]}} Layout
 * @typedef {[gap: number, rowsBack: number, colsBack: number, icon: number, growth: number,
 *   number: number, numberPaint: string, bursts: boolean]} Look
 * @typedef {{slot: Pair, look: Look}} Sprite
 * @typedef {{slots: Slots, style: string}} Box
 * @typedef {{kind: string, text: Words, slots: Pair[]}} Happening
 * @typedef {{turn: number, rule: number, heading: Words, events: Happening[], milestone: string,
 *   answer: string, layout: number, turns: boolean, boxes: Box[], sprites: string}} Frame
 * @typedef {{icons: Figure[][], turnIcon: number, detail: number, layouts: Layout[],
 *   looks: Look[], frames: Frame[]}} Replay
 */

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";

/** The inverse of sprites_text in replay_data.cpp. @type {(r: Replay, f: Frame) => Sprite[]} */
const spritesOf = (replay, frame) => {
  const { cols } = replay.layouts[frame.layout];
  /** @type {Sprite[]} */
  const sprites = [];
  let [place, index, weight] = [0, 0, 1];
  for (const character of frame.sprites) {
    const digit = DIGITS.indexOf(character);
    index += (digit % 32) * weight;
    weight *= 32;
    if (digit >= 32) continue;
    const look = replay.looks[index];
    place += look[0];
    sprites.push({ slot: [Math.floor(place / cols), place % cols], look });
    [index, weight] = [0, 1];
  }
  return sprites;
};

/** @type {(from: Pair, to: Pair, share: number) => Pair} */
const between = ([x0, y0], [x1, y1], share) => [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];

/** @type {(points: Pair[]) => string} */
const pathThrough = (points) => "M" + points.join("L") + "h0.001";

/** @type {(canvas: HTMLCanvasElement) => CanvasRenderingContext2D} */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

class BoardView {
  /** @param {HTMLCanvasElement} canvas @param {Replay} replay */
  constructor(canvas, replay) {
    this.canvas = canvas;
    this.pen = penOf(canvas);
    this.replay = replay;
    this.frame = replay.frames[0];
    this.layout = replay.layouts[0];
    this.sprites = spritesOf(replay, this.frame);
    this.colours = getComputedStyle(canvas);
    this.scale = 1;
    /** What `dot` last filled with, if nothing has been drawn since. */
    this.paint = "";
    /** Ten thousand copies of a picture are far quicker than as many paths.
     * @type {Map<number, HTMLCanvasElement>} */
    this.pictures = new Map();
    const [width, height] = this.layout.size;
    canvas.style.aspectRatio = `${width} / ${height}`;
    canvas.style.width = `min(100%, ${width * 1.4}px, ${(66 * width) / height}vh)`;
  }

  get pieceSize() {
    return Math.min(...this.layout.cell);
  }

  /** After a change of theme or size. */
  forgetPictures() {
    this.pictures.clear();
  }

  /**
   * @param {number} step
   * @param {number} progress  How far the phase has got, from 0 to 1.
   * @param {Pair[]} pointedAt  Slots to ring.
   */
  draw(step, progress, pointedAt) {
    // A rotation is shown by turning the board of the frame before it.
    const isTurning = progress < 1 && this.replay.frames[step].turns;
    this.prepare(this.replay.frames[isTurning ? step - 1 : step]);
    const turning = isTurning ? this.box("chosen") : undefined;
    const glide = isTurning ? 1 : progress;
    this.drawGround(glide);
    if (this.pieceSize >= this.replay.detail) {
      for (const sprite of this.sprites) this.drawTrail(sprite, glide);
    }
    const [carried, still] = this.splitSprites(turning);
    for (const sprite of still) this.drawSprite(sprite, glide);
    if (turning) this.drawTurning(turning, carried, progress);
    else this.drawBoxes(glide);
    for (const slot of pointedAt) this.stroke(this.outline([...slot, ...slot]), 1.5, "text");
  }

  /** @param {Frame} frame */
  prepare(frame) {
    if (frame !== this.frame) this.sprites = spritesOf(this.replay, frame);
    this.frame = frame;
    this.layout = this.replay.layouts[frame.layout];
    this.canvas.width = Math.max(1, Math.round(this.canvas.clientWidth * devicePixelRatio));
    this.scale = this.canvas.width / this.layout.size[0];
    this.canvas.height = Math.max(1, Math.round(this.layout.size[1] * this.scale));
    this.pen.scale(this.scale, this.scale);
    this.paint = "";
  }

  /** @param {string} style */
  box(style) {
    return this.frame.boxes.find((box) => box.style === style);
  }

  /** @param {number} row @param {number} col @returns {Pair} */
  point(row, col) {
    const { corner, cell } = this.layout;
    return [corner[0] + col * cell[0], corner[1] + row * cell[1]];
  }

  /** @param {Slots} slots */
  outline([top, left, bottom, right]) {
    const [first, far] = [this.point(top, left), this.point(bottom + 1, right + 1)];
    return /** @type {Pair[]} */ ([first, [far[0], first[1]], far, [first[0], far[1]], first]);
  }

  /** An area grows from where it was. @param {Box} box @param {number} progress */
  boxOutline(box, progress) {
    const before = box.style === "filled" ? (this.box("previous") ?? box) : box;
    const old = this.outline(before.slots);
    return this.outline(box.slots).map((point, at) => between(old[at], point, progress));
  }

  /** @param {Figure} figure */
  figure({ path, radius, paint, filled }, pen = this.pen) {
    const shape = new Path2D(path);
    this.paint = "";
    pen.fillStyle = pen.strokeStyle = this.colours.getPropertyValue(`--${paint}`);
    pen.lineCap = pen.lineJoin = "round";
    pen.lineWidth = 2 * radius;
    if (filled) pen.fill(shape);
    if (radius > 0) pen.stroke(shape);
  }

  /** @param {Pair[]} points @param {number} radius @param {string} paint */
  stroke(points, radius, paint) {
    this.figure({ path: pathThrough(points), radius, paint, filled: false });
  }

  /** @param {Pair[]} points @param {string} paint */
  fill(points, paint) {
    this.figure({ path: pathThrough(points), radius: 0, paint, filled: true });
  }

  /** @param {Label} label */
  write([text, [x, y], size, align, paint, degrees]) {
    const { pen } = this;
    pen.save();
    pen.translate(x, y);
    pen.rotate((degrees * Math.PI) / 180);
    pen.font = `${size}px ${this.colours.fontFamily}`;
    pen.textAlign = align;
    pen.fillStyle = this.colours.getPropertyValue(`--${paint}`);
    pen.fillText(text, 0, 0.36 * size);
    pen.restore();
  }

  /** @param {number} icon @param {Pair} centre @param {number} size */
  stamp(icon, [x, y], size, share = 1) {
    const margin = 1.1;
    const pixels = Math.ceil(size * margin * this.scale);
    const key = pixels * this.replay.icons.length + icon;
    let picture = this.pictures.get(key);
    if (!picture) {
      picture = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
      const pen = penOf(picture);
      pen.setTransform(pixels / margin, 0, 0, pixels / margin, pixels / 2, pixels / 2);
      for (const figure of this.replay.icons[icon]) this.figure(figure, pen);
      this.pictures.set(key, picture);
    }
    const side = size * margin * share;
    this.pen.drawImage(picture, x - side / 2, y - side / 2, side, side);
  }

  /** A tiny square piece. Thousands of these are quicker still than pictures.
   * @param {string} paint @param {Pair} centre @param {number} side */
  dot(paint, [x, y], side) {
    if (paint !== this.paint) this.pen.fillStyle = this.colours.getPropertyValue(`--${paint}`);
    this.paint = paint;
    this.pen.fillRect(x - side / 2, y - side / 2, side, side);
  }

  /** @param {number} progress */
  drawGround(progress) {
    const { rows, cols, shaded, labels } = this.layout;
    const all = this.outline([0, 0, rows - 1, cols - 1]);
    this.fill(all, "cell");
    for (const band of shaded) this.fill(this.outline(band), "shade");
    const area = this.box("filled");
    if (area) this.fill(this.boxOutline(area, progress), "area");
    if (this.pieceSize >= this.replay.detail) {
      for (let row = 1; row < rows; ++row) {
        this.stroke([this.point(row, 0), this.point(row, cols)], 0.5, "line");
      }
      for (let col = 1; col < cols; ++col) {
        this.stroke([this.point(0, col), this.point(rows, col)], 0.5, "line");
      }
    }
    this.stroke(all, 0.5, "line");
    for (const label of labels) this.write(label);
  }

  /** @param {Sprite} sprite @param {number} progress */
  placeOf({ slot: [row, col], look: [, rowsBack, colsBack] }, progress) {
    const left = 1 - progress;
    return this.point(row + 0.5 + rowsBack * left, col + 0.5 + colsBack * left);
  }

  /** @param {Sprite} sprite @param {number} progress */
  drawTrail(sprite, progress) {
    const [, rowsBack, colsBack, icon] = sprite.look;
    if (rowsBack === 0 && colsBack === 0) return;
    const { paint } = this.replay.icons[icon][0];
    const start = this.placeOf(sprite, 0);
    this.stroke([start, this.placeOf(sprite, progress)], 0.025 * this.pieceSize, paint);
    this.stroke([start], 0.07 * this.pieceSize, paint);
  }

  /** @param {Sprite} sprite @param {number} progress */
  drawSprite(sprite, progress, degrees = 0) {
    const [, , , icon, growth, number, numberPaint, bursts] = sprite.look;
    const centre = this.placeOf(sprite, progress);
    const size = this.pieceSize * growth;
    const { filled, paint } = this.replay.icons[icon][0];
    if (this.pieceSize < this.replay.detail && filled && !bursts)
      return this.dot(paint, centre, 0.7 * size);
    this.stamp(icon, centre, size, bursts ? 0.3 + 0.7 * progress : 1);
    if (number === 0 || this.pieceSize < this.replay.detail) return;
    const height = size * Math.min(0.5, 1 / String(number).length);
    this.write([String(number), centre, height, "center", numberPaint, degrees]);
  }

  /** Those inside the box, and the others. @param {Box | undefined} box */
  splitSprites(box) {
    if (!box) return [[], this.sprites];
    const [top, left, bottom, right] = box.slots;
    /** @type {(sprite: Sprite) => boolean} */
    const isInside = ({ slot: [row, col] }) =>
      top <= row && row <= bottom && left <= col && col <= right;
    return [this.sprites.filter(isInside), this.sprites.filter((sprite) => !isInside(sprite))];
  }

  /**
   * The square shrinks as it turns, so that it stays within its own place.
   * @param {Box} box @param {Sprite[]} sprites @param {number} progress
   */
  drawTurning(box, sprites, progress) {
    const points = this.outline(box.slots);
    const [x, y] = between(points[0], points[2], 0.5);
    const angle = (progress * Math.PI) / 2;
    const scale = 1 / (Math.cos(angle) + Math.sin(angle));
    this.pen.save();
    this.pen.translate(x, y);
    this.pen.rotate(angle);
    this.pen.scale(scale, scale);
    this.pen.translate(-x, -y);
    for (const sprite of sprites) this.drawSprite(sprite, 1, -90 * progress);
    this.stroke(points, Math.min(2, 0.2 * this.pieceSize), "accent");
    this.pen.restore();
  }

  /** @param {number} progress */
  drawBoxes(progress) {
    this.pen.setLineDash([5, 6]);
    for (const box of this.frame.boxes) {
      if (box.style === "previous") this.stroke(this.outline(box.slots), 1, "faint");
    }
    this.pen.setLineDash([]);
    for (const box of this.frame.boxes) {
      if (box.style === "previous") continue;
      const points = this.boxOutline(box, progress);
      this.stroke(points, Math.min(2, 0.2 * this.pieceSize), "accent");
      if (box.style === "turned") this.stamp(this.replay.turnIcon, points[1], 24);
    }
  }
}
