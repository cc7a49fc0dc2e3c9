import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import QRCode from "qrcode";

/** In modules. Scanners need all of it. */
const MARGIN = 4;

export function QrCode({ url }: { url: string }): VNode {
  const { size, path } = useMemo(() => {
    const { size, data } = QRCode.create(url, { errorCorrectionLevel: "M" }).modules;
    const squares = Array.from(data, (isDark, at) => (isDark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : ""));
    return { size: size + 2 * MARGIN, path: squares.join("") };
  }, [url]);
  return (
    <svg class="qr" viewBox={`${-MARGIN} ${-MARGIN} ${size} ${size}`} role="img" aria-label={`QR code for ${url}`}>
      <rect x={-MARGIN} y={-MARGIN} width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
