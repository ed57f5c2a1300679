// pdfkit's published types do not have this entry point yet.
declare module 'pdfkit/output' {
  export function toBytes(doc: PDFKit.PDFDocument): Promise<Uint8Array>;
  export function toBlob(doc: PDFKit.PDFDocument): Promise<Blob>;
}
