import type { Shape } from "../../art/shape.ts";

export const icon: readonly Shape[] = [];
