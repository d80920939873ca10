import { networkInterfaces } from 'node:os';
import { wifiSchema } from '../../protocol/requests.ts';
import type { Venue, Wifi } from '../../protocol/venue.ts';
import type { VenueFile } from '../../store/host/venue.ts';
import { Rejection } from '../../table/rejection.ts';
import type { Table } from '../../table/table.ts';
import type { Api } from '../api.ts';
import type { Auth } from '../auth.ts';
import { Callers } from '../venue/callers.ts';
import { causesOf } from '../venue/causes.ts';

/** Whoever was a Master months ago has no need of tonight's password. */
export function wifiFor({ world }: Table, file: VenueFile): Wifi | null {
  return world.status === 'over' ? null : file.wifi;
}

/** The Wi-Fi, and whether phones reach a server that listens on `host`. */
export function addVenueRoutes(api: Api, auth: Auth, file: VenueFile, host: string): void {
  const callers = new Callers();
  api.server.on('connection', (socket) => socket.once('close', callers.hear(socket)));

  function setWifi(wifi: Wifi | null): object {
    try {
      file.setWifi(wifi);
    } catch (error) {
      throw new Rejection('notStored', error);
    }
    return {};
  }

  api.get('/api/venue', { onRequest: auth.requireToken }, (request): Venue => {
    const table = auth.isHost(request) ? null : auth.master(request);
    const adapters = networkInterfaces();
    const present = Object.values(adapters).flatMap((infos = []) => infos.map(({ address }) => address));
    return {
      phones: callers.count(present),
      causes: causesOf(adapters, host, process.platform),
      wifi: table ? wifiFor(table, file) : file.wifi,
      printedFor: table ? file.printedFor(table.id) : [],
    };
  });

  api.put('/api/venue/wifi', { ...auth.hostOnly, schema: { body: wifiSchema } }, ({ body }) => setWifi(body));
  api.delete('/api/venue/wifi', auth.hostOnly, () => setWifi(null));
}
