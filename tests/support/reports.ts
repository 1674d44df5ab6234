// @ts-nocheck: tests have no type annotations.

export const failed = (name, body) =>
  `<testcase classname="Shop" name="${name}"><failure>${body}</failure></testcase>`;

/** A JUnit report, whose first part is on line 3. */
export const suite = (...parts) =>
  ['<?xml version="1.0"?>', '<testsuite name="shop">', ...parts, "</testsuite>", ""].join("\n");
