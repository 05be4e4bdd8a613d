export { toLevels } from "./cells.ts";
export { parseObject } from "./json.ts";
export { FORMAT, type Header, type LoggedRule, planChange, toHeader } from "./log/format.ts";
export { type Line, LogReader } from "./log/log-reader.ts";
export { type LogFile, LogWriteError, RunLog } from "./log/run-log.ts";
export { type Options, toOptions } from "./options.ts";
export { errorReply, type Host, type Ready, type Reply, Session } from "./session.ts";
