export default [] as string[];
