import { randomUUID } from 'node:crypto';
import type { Failure, Receipt } from '../../../src/protocol/api.ts';
import type { WireCommand } from '../../../src/protocol/commands.ts';
import type { CrewView, LogEvent } from '../../../src/views/types.ts';

type WithoutId<Command> = Command extends unknown ? Omit<Command, 'id'> & { id?: string } : never;
/** A command whose id is made up for it, unless the test names one. */
export type Asked = WithoutId<WireCommand>;

export type Reply<Body = unknown> = { status: number; body: Body & Partial<Failure>; headers: Headers };

/** `200`, or a failure as `422 staleTurn`. */
export function outcome({ status, body }: Reply) {
  return body.error ? `${status} ${body.error.code}` : String(status);
}

function succeeded<Body>({ status, body }: Reply<Body>): Body {
  if (status !== 200) throw new Error(`The server answered ${status} ${JSON.stringify(body)}`);
  return body;
}

/** One token's HTTP client. `request` and `attempt` return any answer; the rest throw unless it is 200. */
export class Client<View = CrewView> {
  readonly url: string;
  readonly token: string;
  readonly #headers: Record<string, string>;

  constructor(url: string, token = '', headers: Record<string, string> = {}) {
    this.url = url;
    this.token = token;
    this.#headers = headers;
  }

  with(headers: Record<string, string>) {
    return new Client<View>(this.url, this.token, { ...this.#headers, ...headers });
  }

  /** A string body is sent as it is, and any other as JSON. */
  async request<Body = unknown>(method: string, path: string, body?: unknown): Promise<Reply<Body>> {
    const response = await fetch(this.url + path, {
      method,
      headers: {
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...this.#headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: (await response.json()) as Reply<Body>['body'] };
  }

  async get<Body>(path: string) {
    return succeeded(await this.request<Body>('GET', path));
  }

  async post<Body>(path: string, body: unknown) {
    return succeeded(await this.request<Body>('POST', path, body));
  }

  async delete(path: string) {
    succeeded(await this.request('DELETE', path));
  }

  attempt(command: Asked) {
    return this.request<Receipt>('POST', '/api/commands', { id: randomUUID(), ...command });
  }

  async give(command: Asked) {
    return succeeded(await this.attempt(command));
  }

  view() {
    return this.get<View>('/api/view');
  }

  async log(after = 0) {
    return (await this.get<{ events: LogEvent[] }>(`/api/log?after=${after}`)).events;
  }
}
