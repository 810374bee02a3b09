import { useLayoutEffect, useState } from "preact/hooks";
import { changes } from "../app/notices";
import { type Arguments, call, type Name, type Result } from "../engine/client";

/** Loads a view, and again after each change. The last one shows until the next has come. */
export function useView<N extends Name>(name: N, args: Arguments<N>) {
  const [state, setState] = useState<{ view?: Result<N>; error?: unknown }>({});
  const request = JSON.stringify({ args, changes: changes.value });
  useLayoutEffect(() => {
    call(name, JSON.parse(request).args).then(
      (view) => setState({ view }),
      (error) => setState({ error }),
    );
  }, [name, request]);
  return state;
}
