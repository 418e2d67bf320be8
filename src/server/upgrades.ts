import { IncomingMessage } from 'node:http';

/**
 * Once a server takes sockets, Node hands it every request that has an `Upgrade` header, with its body unread. With
 * this class, an offer of any other protocol, such as the `h2c` of `curl --http2`, is ignored and the request served.
 */
export class SocketUpgradesOnly extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return (
      this.offersUpgrade && (this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket')
    );
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
