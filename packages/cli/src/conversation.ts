import { errorAt } from "@fcs-monitor/core";
import { errorReply, type Options, type Ready, type Reply, Session } from "@fcs-monitor/protocol";
import type { LivePage, Report } from "@fcs-monitor/report";
import { type Io, note } from "./io.ts";
import { inputLimits } from "./limits.ts";
import { DiskLog } from "./log/disk-log.ts";
import { Progress } from "./progress.ts";
import type { Request } from "./requests.ts";

export interface WatchFlags {
  config?: string;
  encoding?: string;
  log?: string;
  report?: string;
  serve?: boolean;
  port?: number;
  quiet?: boolean;
}

/** A session in this process: lines in and out, with its log on disk, its page and its progress. */
export class Conversation {
  /** Why the first line was refused, until options are accepted. */
  refusal: Error | undefined;
  private session = new Session();
  private log: DiskLog | undefined;
  private report: Report | undefined;
  private page: LivePage | undefined;
  private progress: Progress | undefined;
  /** Each chain's event gets the same decision, which can be large. */
  private latest: { decision?: Reply["decision"]; line: string } = { line: "" };

  constructor(
    private readonly flags: WatchFlags,
    private readonly stderr: Io["stderr"],
  ) {}

  /** Claims the log, and loads the page's code if the run needs it. */
  async prepare(): Promise<void> {
    const { log, report, serve } = this.flags;
    const pages = report || serve ? await import("@fcs-monitor/report") : undefined;
    this.log = log ? await DiskLog.open(log) : undefined;
    this.session = new Session({
      log: this.log,
      parts: inputLimits.parts,
      tableCells: inputLimits.tableCells,
      pooled: pages !== undefined,
      record: pages && ((monitor) => (this.report = pages.createReport(monitor))),
    });
  }

  /** Starts or resumes the run, and returns the ready line. */
  open(options: Options): Promise<string> {
    return this.begin(this.session.open(options));
  }

  /** The reply to a line. It throws only when the log or the page fails, which ends the run. */
  async answer(request: Request): Promise<string> {
    const reply =
      "error" in request
        ? errorReply(request.error)
        : this.session.answer(request.text, request.numbers);
    if (reply.ready) return this.begin(reply.ready);
    if (reply.error && !this.session.monitor) this.refusal ??= new Error(reply.error.message);
    if (this.session.stopped) this.progress?.finish();
    if (!reply.decision) return toLine(reply);
    if (reply.decision !== this.latest.decision) {
      this.latest = { decision: reply.decision, line: JSON.stringify(reply) };
    }
    return this.latest.line;
  }

  /** Ends the run, however far it got, and saves its report. */
  async close(): Promise<void> {
    const { flags, session } = this;
    this.progress?.finish();
    session.close();
    this.log?.close();
    try {
      if (flags.report && session.monitor) this.report?.save(flags.report);
    } finally {
      await this.page?.close();
    }
  }

  private async begin(ready: Ready): Promise<string> {
    const { flags, stderr, session } = this;
    this.refusal = undefined;
    if (flags.serve) this.page = await this.report?.serve({ port: flags.port });
    const url = this.page?.url;
    for (const text of session.notes) note(stderr, text);
    if (url) note(stderr, `The live page is at ${url}`);
    if (!flags.quiet && session.monitor) this.progress = new Progress(stderr, session.monitor);
    if (session.stopped) this.progress?.finish();
    return JSON.stringify({ ready: { ...ready, url } });
  }
}

function toLine(reply: Reply): string {
  try {
    return JSON.stringify(reply);
  } catch (error) {
    // Many imputations of a large table can be longer than any string.
    return JSON.stringify(errorReply(errorAt("The reply does not fit in a line", error)));
  }
}
