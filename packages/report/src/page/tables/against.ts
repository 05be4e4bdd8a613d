import { apart } from "@fcs-monitor/core";
import type { GateReport } from "@fcs-monitor/monitor";
import { type Child, element } from "../dom.ts";

/** Such as "533 min 100". */
export function against(value: number, limit: number, direction: GateReport["direction"]): Child {
  const [one, other] = apart(value, limit);
  return [one, element("small.limit", ` ${direction === "least" ? "min" : "max"} ${other}`)];
}
