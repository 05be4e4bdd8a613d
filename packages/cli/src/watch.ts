import { constants } from "node:os";
import { errorAt } from "@fcs-monitor/core";
import { errorReply } from "@fcs-monitor/protocol";
import { readConfig } from "./config.ts";
import { Conversation, type WatchFlags } from "./conversation.ts";
import { type Io, print } from "./io.ts";
import { checkOutputs } from "./paths.ts";
import { readRequests } from "./requests.ts";

/** Answers each line of standard input until it ends or a signal comes. Returns the exit status. */
export async function watch(flags: WatchFlags, io: Io): Promise<number> {
  const conversation = new Conversation(flags, io.stderr);
  let listening = true;
  const interrupted = new Promise<number>((resolve, reject) => {
    for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const) {
      io.signals.once(signal, () => resolve(128 + constants.signals[signal]));
    }
    // A config's timers and promises fail outside any call that could catch them.
    for (const fault of ["uncaughtException", "unhandledRejection"]) {
      io.signals.on(fault, (error) => reject(errorAt("Uncaught error", error)));
    }
  });
  // After a signal the log is closed, so a reply would acknowledge an event that it lacks.
  const reply = async (line: string): Promise<void> => {
    if (listening) await print(io, line);
  };
  try {
    return await Promise.race([converse(conversation, flags, io.stdin, reply), interrupted]);
  } catch (error) {
    listening = false;
    // The client is waiting for a line, unless its going away is the error.
    if (error !== conversation.refusal)
      await print(io, JSON.stringify(errorReply(error))).catch(() => {});
    throw error;
  } finally {
    listening = false;
    io.stdin.destroy();
    await conversation.close();
  }
}

async function converse(
  conversation: Conversation,
  { config, encoding, log, report }: WatchFlags,
  stdin: Io["stdin"],
  reply: (line: string) => Promise<void>,
): Promise<number> {
  checkOutputs({ "--log": log, "--report": report }, { "--config": config, "the input": stdin.fd });
  const options = config ? await readConfig(config, encoding) : undefined;
  await conversation.prepare();
  if (options) await reply(await conversation.open(options));
  for await (const request of readRequests(stdin, encoding))
    await reply(await conversation.answer(request));
  if (conversation.refusal) throw conversation.refusal;
  return 0;
}
