// Watches a program use the package, to tell what it leaves unused.

const isPlain = (value) => value?.constructor === Object;

export class Usage {
  /** Everything that could be used, under a name for the report. */
  private readonly offered = new Map<string, string>();
  private readonly used = new Set<string>();
  /** The codes of the errors that were thrown. */
  readonly codes = new Set<string>();

  /** The exports, methods, options and result fields that nothing has touched. */
  unused(): string[] {
    return [...this.offered].filter(([key]) => !this.used.has(key)).map(([, name]) => name);
  }

  /** A stand-in for a module of functions and classes. */
  watch(module: object): object {
    const entries = Object.entries(module).map(([name, callable]) => {
      const { prototype = {} } = callable;
      for (const method of Object.getOwnPropertyNames(prototype)) {
        if (method === "constructor" || method.startsWith("__")) continue;
        prototype[method] = this.calls(`${name}.${method}`, prototype[method]);
      }
      return [name, this.calls(name, callable)];
    });
    return Object.fromEntries(entries);
  }

  private offer(key: string, name = key): void {
    if (!this.offered.has(key)) this.offered.set(key, name);
  }

  private calls(name: string, callable) {
    this.offer(name);
    const parameters = /\((.*?)\)/.exec(String(callable).replace(/^class.*?constructor/s, ""))?.[1];
    const place = parameters?.split(", ").indexOf("options") ?? -1;
    const watched = (args, call) => {
      this.used.add(name);
      try {
        const result = call(args);
        if (place >= 0) this.options(name, args[place], (options) => call(args.toSpliced(place, 1, options)));
        return this.fields(`${name}()`, result);
      } catch (error) {
        this.codes.add(error.code);
        throw error;
      }
    };
    return new Proxy(callable, {
      apply: (target, self, args) => watched(args, (given) => Reflect.apply(target, self, given)),
      construct: (target, args) => watched(args, (given) => Reflect.construct(target, given)),
    });
  }

  /** A call that is given an unknown option lists the ones that it knows. */
  private options(name: string, given: object | undefined, callWith: (options: object) => void): void {
    for (const option of Object.keys(given ?? {})) this.used.add(`${name}({ ${option} })`);
    try {
      callWith({ "?": 1 });
    } catch ({ detail }) {
      for (const option of detail.known) this.offer(`${name}({ ${option} })`);
    }
  }

  /** Objects with the same fields count as one type. Of a `detail` or a `mistake`, only the `kind` is promised. */
  private fields(path: string, value) {
    if (Array.isArray(value)) return value.map((item) => this.fields(`${path}[]`, item));
    if (!isPlain(value)) return value;
    const promised = /\.(detail|mistake)$/.test(path) ? ["kind"] : Object.keys(value);
    const watched = { ...value };
    for (const field of promised) {
      const key = `${promised}.${field}`;
      this.offer(key, `${path}.${field}`);
      const result = this.fields(`${path}.${field}`, value[field]);
      const get = () => this.used.add(key) && result;
      Object.defineProperty(watched, field, { get, enumerable: true });
    }
    return watched;
  }
}
