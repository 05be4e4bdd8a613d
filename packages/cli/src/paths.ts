import { accessSync, constants, fstatSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { errorAt } from "@fcs-monitor/core";
import { checkReportPath } from "@fcs-monitor/report/path";

type Files = Record<string, string | number | undefined>;

/** The same for all the names and links of one file, also before it exists. */
export function identify(file: string | number): string {
  const options = { bigint: true, throwIfNoEntry: false } as const;
  const stats = typeof file === "number" ? fstatSync(file, options) : statSync(file, options);
  if (stats) return `${stats.dev}:${stats.ino}`;
  return join(realpathSync(dirname(`${file}`)), basename(`${file}`));
}

/**
 * Refuses an output that is also an input or another output, that cannot be written, or a report in
 * place of any other file: a long run should not learn that at its end. Each record maps what the
 * user calls a file to its path.
 */
export function checkOutputs(outputs: Record<string, string | undefined>, inputs: Files): void {
  for (const [role, path] of Object.entries(outputs)) {
    if (path === undefined) continue;
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory()) throw new Error("this is a folder");
      accessSync(stats ? path : dirname(path), constants.W_OK);
    } catch (error) {
      throw errorAt(`Cannot write ${role} ${path}`, error);
    }
    for (const [other, file] of Object.entries({ ...inputs, ...outputs })) {
      if (other === role || file === undefined || identify(file) !== identify(path)) continue;
      throw new Error(`${role} ${path} would overwrite ${other}; choose another file`);
    }
    if (role === "--report") checkReportPath(path);
  }
}
