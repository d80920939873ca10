import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { createServer, type Server } from 'node:https';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import type { CertificateFile } from '../../store/host/certificate.ts';
import { Rejection } from '../../table/rejection.ts';
import { isSound, newCertificate } from './certificate.ts';

function addressOf(server: HttpServer | Server): AddressInfo {
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The server is not listening on a port.');
  return address;
}

/** On the first of `ports` that can be had, or else on any. */
async function listen(server: Server, host: string, ports: readonly number[]): Promise<number> {
  const [port = 0, ...others] = ports;
  try {
    await once(server.listen(port, host), 'listening');
    return addressOf(server).port;
  } catch (error) {
    if (port === 0) throw error;
    return listen(server, host, others);
  }
}

/** HTTPS, without which a phone keeps its microphone to itself: a second port that leads to the same server. */
export class HttpsListener {
  readonly #http: HttpServer;
  readonly #file: CertificateFile;
  readonly #sockets = new Set<Duplex>();
  readonly #onOpen: () => void;
  #server: Server | null = null;
  #port: Promise<number> | null = null;

  constructor(http: HttpServer, file: CertificateFile, onOpen: () => void) {
    this.#http = http;
    this.#file = file;
    this.#onOpen = onOpen;
  }

  /** Answers the port, the same to all who ask. */
  open(): Promise<number> {
    this.#port ??= this.#open().catch((error: unknown) => {
      this.#shut();
      this.#port = null;
      throw error;
    });
    return this.#port;
  }

  /** Phones are waiting on the port that they had. Answers that port if it could not be had again. */
  async reopen(): Promise<number | null> {
    const kept = this.#file.read();
    return kept && (await this.open()) !== kept.port ? kept.port : null;
  }

  async #open(): Promise<number> {
    const kept = this.#file.read();
    const { key, cert } = kept && isSound(kept) ? kept : await newCertificate();
    const server = createServer({ key, cert });
    this.#server = server;
    server.keepAliveTimeout = this.#http.keepAliveTimeout;
    server.on('request', (request, response) => this.#http.emit('request', request, response));
    server.on('upgrade', (request, socket, head) => this.#http.emit('upgrade', request, socket, head));
    server.on('connection', (socket) => this.#sockets.add(socket.on('close', () => this.#sockets.delete(socket))));
    const plain = addressOf(this.#http);
    const port = await listen(server, plain.address, [...(kept ? [kept.port] : []), plain.port + 1]);
    try {
      if (cert !== kept?.cert || port !== kept.port) this.#file.write({ key, cert, port });
    } catch (error) {
      throw new Rejection('notStored', error);
    }
    this.#onOpen();
    return port;
  }

  #shut(): void {
    this.#server?.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.#port]);
    this.#shut();
  }
}
