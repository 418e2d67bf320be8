// What is used of a service worker's scope, since TypeScript's own types for it clash with the page's.

export interface BuiltFile {
  readonly url: string;
  /** Null if the file's name holds its hash. */
  readonly revision: string | null;
}

interface WorkerEvent {
  readonly request: Request;
  readonly data: unknown;
  readonly notification: Notification;
  readonly newSubscription?: PushSubscription | null;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

interface Tab {
  readonly url: string;
  focus(): Promise<unknown>;
  postMessage(message: unknown): void;
}

export interface WorkerScope {
  readonly __WB_MANIFEST: readonly BuiltFile[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    /** The tab that last had the focus comes first. */
    matchAll(options: { includeUncontrolled: boolean }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}
