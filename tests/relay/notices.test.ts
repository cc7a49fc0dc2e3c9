import { expect, test } from "vitest";
import { isNotice } from "../../shared/protocol/notices.ts";
import { partyOf } from "../support/party.ts";

const status = partyOf(["ann", "bo", "cy"]).status("ann");

test.each([
  ["nothing", null],
  ["text", "status"],
  ["an unknown type", { type: "cheer" }],
  ["a time that is no number", { type: "pong", sentAt: "soon" }],
  ["a missing entry", { ...status, button: undefined }],
  ["an unknown colour", { ...status, team: "constructor" }],
  ["a message with no key", { ...status, message: {} }],
  ["a list that is none", { ...status, colours: {} }],
  ["a fault deep in a list", { ...status, colours: [{ team: "red", names: [7] }] }],
])("a phone does not take %s for a notice", (_what, notice) => {
  expect([isNotice(status), isNotice(notice)]).toEqual([true, false]);
});
