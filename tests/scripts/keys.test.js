import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOf } from "../../static/site/keys.js";

for (const [layout, event, expected] of [
  ["US", { key: "Z", code: "KeyZ", shiftKey: true }, "z"],
  ["German", { key: "z", code: "KeyY" }, "z"],
  ["Dvorak", { key: ",", code: "KeyW" }, ","],
  ["Russian", { key: "я", code: "KeyZ" }, "z"],
  ["Russian", { key: "б", code: "Comma" }, ","],
  ["Arabic", { key: "؟", code: "Slash", shiftKey: true }, "?"],
  ["Arabic", { key: "لا", code: "KeyB" }, "b"],
  ["Persian", { key: "۴", code: "Digit4" }, "4"],
  ["French", { key: "&", code: "Digit1" }, "1"],
  ["French", { key: "é", code: "Digit2" }, "2"],
  ["French", { key: "-", code: "Digit6" }, "-"],
  ["any", { key: "Enter", code: "NumpadEnter" }, "Enter"],
  ["any", { key: " ", code: "Space" }, " "],
  ["Japanese", { key: "Enter", code: "Enter", isComposing: true }, ""],
  ["Japanese, in Safari", { key: "Enter", code: "Enter", keyCode: 229 }, ""],
]) {
  test(`${layout}: ${event.key} on ${event.code} is "${expected}"`, () => {
    assert.equal(keyOf(event), expected);
  });
}
