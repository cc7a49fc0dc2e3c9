import { BufferImageSource, CanvasSource, type Container, Mesh, MeshGeometry, Shader, Sprite, Texture } from "pixi.js";
import { TURN } from "../../../shared/math/angle.ts";
import { heightOf, widthOf } from "../../../shared/math/rect.ts";
import { createPen } from "../../view/paper/picture.ts";
import { cornersOf } from "../../view/scenery/layout.ts";
import { MouldDepths, RAMP, TEXEL } from "./mould-depths.ts";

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
  uniform sampler2D uDepths;
  uniform sampler2D uRamp;
  uniform float uPhase;
  void main() {
    float breath = 1.0 + 0.13 * sin(uPhase + 23.0 * vUV.x + 2.5 * sin(17.0 * vUV.y));
    gl_FragColor = texture2D(uRamp, vec2(texture2D(uDepths, vUV).r * breath, 0.5));
  }`;

const BREATHS_PER_SECOND = 0.3;

export interface MouldView {
  readonly display: Container;
  show(mould: readonly number[], seconds: number): void;
  destroy(): void;
}

const imageOf = (resource: Uint8Array, width: number, height: number): BufferImageSource =>
  new BufferImageSource({ resource, width, height, format: "rgba8unorm", alphaMode: "premultiplied-alpha" });

export function breathingMould(): MouldView {
  const depths = new MouldDepths();
  const [uDepths, uRamp] = [imageOf(depths.texels, depths.width, depths.height), imageOf(RAMP, RAMP.length / 4, 1)];
  const shader = Shader.from({
    gl: { vertex: VERTEX, fragment: FRAGMENT, preferredFragmentPrecision: "highp" },
    resources: { uDepths, uRamp, breath: { uPhase: { value: 0, type: "f32" } } },
  });
  const geometry = new MeshGeometry({
    positions: new Float32Array(8),
    uvs: new Float32Array(8),
    indices: new Uint32Array([0, 1, 2, 0, 2, 3]),
  });
  const display = new Mesh({ geometry, shader });
  display.scale.set(depths.width * TEXEL, depths.height * TEXEL);
  return {
    display,
    show(mould, seconds) {
      if (depths.follow(mould).length > 0) {
        uDepths.update();
        // The mesh covers only the mould, because each pixel of it is dear without a GPU.
        const corners = cornersOf(depths.extent()).flatMap(({ x, y }) => [x / depths.width, y / depths.height]);
        geometry.positions = new Float32Array(corners);
        geometry.uvs = new Float32Array(corners);
      }
      shader.resources.breath.uniforms.uPhase = ((seconds * BREATHS_PER_SECOND) % 1) * TURN;
    },
    destroy() {
      for (const part of [display, shader, geometry, uDepths, uRamp]) part.destroy();
    },
  };
}

/** Without WebGL the mould has the same shape and colours, but does not breathe. */
export function stillMould(): MouldView {
  const depths = new MouldDepths();
  const pen = createPen(depths.width, depths.height);
  const image = pen.createImageData(depths.width, depths.height);
  const [pixels, colours] = [new Uint32Array(image.data.buffer), new Uint32Array(RAMP.buffer)];
  const texture = new Texture({ source: new CanvasSource({ resource: pen.canvas }) });
  const display = new Sprite({ texture, scale: TEXEL });
  return {
    display,
    show(mould) {
      for (const box of depths.follow(mould)) {
        for (let row = box.top; row < box.bottom; row++) {
          for (let at = row * depths.width + box.left; at < row * depths.width + box.right; at++)
            pixels[at] = colours[depths.texels[4 * at] ?? 0] ?? 0;
        }
        pen.putImageData(image, 0, 0, box.left, box.top, widthOf(box), heightOf(box));
      }
    },
    destroy: () => display.destroy({ texture: true, textureSource: true }),
  };
}
