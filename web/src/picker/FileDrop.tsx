import { useEffect, useState } from "preact/hooks";
import { usePickerText } from "./text";

/** A file button, which also takes a file dropped anywhere on the page. */
export function FileDrop({ mostBytes, onFile }: { mostBytes: number; onFile(file: File): void }) {
  const text = usePickerText().file;
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const gone = new AbortController();
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      const [file] = event.type === "drop" ? event.dataTransfer.files : [];
      if (file) onFile(file);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { signal: gone.signal });
    }
    return () => gone.abort();
  }, [onFile]);

  return (
    <label class={hovering ? "file-drop hovering" : "file-drop"}>
      <input
        type="file"
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) onFile(file);
          currentTarget.value = "";
        }}
      />
      <strong>{text.drop}</strong>
      <small>{text.formats(mostBytes / 2 ** 30)}</small>
    </label>
  );
}
