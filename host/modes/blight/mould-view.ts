import { BufferImageSource, CanvasSource, type Container, Mesh, MeshGeometry, Shader, Sprite, Texture } from "pixi.js";
import { TURN } from "../../../shared/math/angle.ts";
import { heightOf, widthOf } from "../../../shared/math/rect.ts";
import { createPen } from "../../view/paper/picture.ts";
import { MouldField, RAMP, TEXEL } from "./mould-field.ts";

const VERTEX = `
  attribute vec2 aPosition;
  attribute vec2 aUV;
  varying vec2 vUV;
  uniform mat3 uProjectionMatrix;
  uniform mat3 uWorldTransformMatrix;
  uniform mat3 uTransformMatrix;
  void main() {
    gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
    vUV = aUV;
  }`;

/** Breaths roll across the field in slow, crossing waves. */
const FRAGMENT = `
  varying vec2 vUV;
  uniform sampler2D uField;
  uniform sampler2D uRamp;
  uniform float uPhase;
  void main() {
    vec2 depths = texture2D(uField, vUV).rg;
    float openness = 0.5 + 0.5 * sin(uPhase + 23.0 * vUV.x + 2.5 * sin(17.0 * vUV.y));
    gl_FragColor = texture2D(uRamp, vec2(mix(depths.r, depths.g, openness), 0.5));
  }`;

const BREATHS_PER_SECOND = 0.3;

export interface MouldView {
  readonly display: Container;
  show(mould: readonly number[], seconds: number): void;
  destroy(): void;
}

const sourceOf = (resource: Uint8Array, width: number, height: number): BufferImageSource =>
  new BufferImageSource({ resource, width, height, format: "rgba8unorm", alphaMode: "premultiplied-alpha" });

export function breathingMould(): MouldView {
  const field = new MouldField();
  const [uField, uRamp] = [sourceOf(field.texels, field.width, field.height), sourceOf(RAMP, RAMP.length / 4, 1)];
  const shader = Shader.from({
    gl: { vertex: VERTEX, fragment: FRAGMENT, preferredFragmentPrecision: "highp" },
    resources: { uField, uRamp, breath: { uPhase: { value: 0, type: "f32" } } },
  });
  const corners = [0, 0, 1, 0, 1, 1, 0, 1];
  const geometry = new MeshGeometry({
    positions: new Float32Array(corners),
    uvs: new Float32Array(corners),
    indices: new Uint32Array([0, 1, 2, 0, 2, 3]),
  });
  const display = new Mesh({ geometry, shader });
  display.scale.set(field.width * TEXEL, field.height * TEXEL);
  return {
    display,
    show(mould, seconds) {
      if (field.follow(mould).length > 0) uField.update();
      shader.resources.breath.uniforms.uPhase = ((seconds * BREATHS_PER_SECOND) % 1) * TURN;
    },
    destroy() {
      for (const part of [display, shader, geometry, uField, uRamp]) part.destroy();
    },
  };
}

/** Without WebGL: the same field and colours, open, and still. */
export function stillMould(): MouldView {
  const field = new MouldField();
  const pen = createPen(field.width, field.height);
  const image = pen.createImageData(field.width, field.height);
  const [pixels, colours] = [new Uint32Array(image.data.buffer), new Uint32Array(RAMP.buffer)];
  const texture = new Texture({ source: new CanvasSource({ resource: pen.canvas }) });
  const display = new Sprite({ texture, scale: TEXEL });
  return {
    display,
    show(mould) {
      for (const box of field.follow(mould)) {
        for (let row = box.top; row < box.bottom; row++) {
          for (let at = row * field.width + box.left; at < row * field.width + box.right; at++)
            pixels[at] = colours[field.texels[4 * at + 1] ?? 0] ?? 0;
        }
        pen.putImageData(image, 0, 0, box.left, box.top, widthOf(box), heightOf(box));
      }
    },
    destroy: () => display.destroy({ texture: true, textureSource: true }),
  };
}
