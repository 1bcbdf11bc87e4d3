/** Ends the main thread's task, so that input and frames can come before the work goes on. */
export function nextTask(): Promise<void> {
  // A timer would be held back for a second in a tab that is out of sight.
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
