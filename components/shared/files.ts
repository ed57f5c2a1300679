/** Saves text or bytes as a file. */
export function download(name: string, content: BlobPart, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Saves stored data that could not be read. Text goes as it is, so that a season's file is still one. */
export const downloadUnreadable = (data: unknown): void =>
  download('taproom-unreadable.json', typeof data === 'string' ? data : JSON.stringify(data));

/** Asks for a file. Any kind is offered, since phones rename what they share: know a file by its content. */
export function pickFile(onPicked: (file: File) => void): void {
  openPicker(false, ([file]) => onPicked(file));
}

export function pickFiles(onPicked: (files: File[]) => void): void {
  openPicker(true, onPicked);
}

function openPicker(multiple: boolean, onPicked: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true, multiple });
  input.onchange = input.oncancel = () => {
    input.remove();
    if (input.files?.length) onPicked([...input.files]);
  };
  // iOS can collect an input that is not on the page while its picker is open.
  document.body.append(input);
  input.click();
}
