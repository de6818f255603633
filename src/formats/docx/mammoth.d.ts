// mammoth publishes types for its index only, which also loads a DOM parser, a zip library and its HTML writers.

declare module 'mammoth/lib/xml/nodes.js' {
  export interface XmlNode {
    readonly type: 'element' | 'text';
  }
  const nodes: {
    element(name: string, attributes?: Readonly<Record<string, string>>, children?: readonly XmlNode[]): XmlNode;
    text(value: string): XmlNode;
  };
  export default nodes;
}

declare module 'mammoth/lib/docx/body-reader.js' {
  import type { XmlNode } from 'mammoth/lib/xml/nodes.js';
  /** A node of mammoth's document tree. */
  export interface TreeNode {
    readonly type: 'paragraph' | 'table' | 'tableRow' | 'tableCell' | 'text' | 'tab' | 'break';
    readonly children?: readonly TreeNode[];
    readonly value?: string;
    readonly colSpan?: number;
    readonly rowSpan?: number;
  }
  const bodyReader: {
    createBodyReader(options: object): {
      readXmlElements(elements: readonly XmlNode[]): { readonly value: readonly TreeNode[] };
    };
  };
  export default bodyReader;
}
