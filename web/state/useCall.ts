import { useEffect, useState } from "preact/hooks";
import type { CallName, CallRequest, CallResult } from "../../wasm/types/index.ts";
import { ask, withEngine } from "../engine/client.ts";
import { app } from "./app.ts";

export interface Asked<Name extends CallName> {
  /** The last result, kept while the next is on its way. Undefined at first, and after an error. */
  data?: CallResult<Name>;
  /** The request that `data` answers. */
  request?: CallRequest<Name>;
  error?: string;
  loading: boolean;
}

/** Asks the session, and again whenever the request's content or the audit changes. Null asks nothing. */
export function useCall<Name extends CallName>(name: Name, request: CallRequest<Name> | null): Asked<Name> {
  const key = JSON.stringify([name, request, app.useField("revision")]);
  const [last, setLast] = useState<Omit<Asked<Name>, "loading"> & { key?: string }>({});
  useEffect(() => {
    if (!request) return;
    let wanted = true;
    // A request that is outdated when its turn comes is never sent.
    withEngine(async (engine) => (wanted ? ask(engine, name, request) : undefined)).then(
      (data) => wanted && setLast({ key, data, request }),
      (error: Error) => wanted && setLast({ key, error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return request ? { ...last, loading: last.key !== key } : { loading: false };
}
