// Nearly every message is a command, and Socket.IO's parser and encoder would be a seventh of its time in transit.

const AXIS = "(?:-?(?:100|[1-9]\\d?)|0)";
const COUNT = "(?:0|[1-9]\\d{0,14})";
const FROM_PHONE = new RegExp(`^2\\["command",(\\[${AXIS},${AXIS}(?:,${COUNT}){4}\\])\\]$`);

/** The JSON of a well-formed `PackedCommand`, if that is what a packet from a phone holds. */
export const commandIn = (packet: unknown): string | undefined =>
  typeof packet === "string" ? FROM_PHONE.exec(packet)?.[1] : undefined;

/** What `emit("command", id, command)` would write. An id is base64url, so nothing needs escaping. */
export const packetForHost = (id: string, command: string): string => `2["command","${id}",${command}]`;
