/** Unlike `text()`, this follows a byte order mark, as a file from Windows may need. A file that cannot be read is empty. */
export const readText = (file: Blob): Promise<string> =>
  new Promise((done) => {
    const reader = new FileReader();
    reader.onloadend = () => done(String(reader.result ?? ""));
    reader.readAsText(file);
  });
