import { ApiError } from '@/api/request';

export function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new ApiError('The file could not be read. Choose it again.', 'UNREADABLE'));
    reader.readAsDataURL(file);
  });
}

export function base64In(dataUrl: string): string {
  return dataUrl.replace(/^data:[^,]*,?/, '');
}

export async function base64Of(file: File): Promise<string> {
  return base64In(await dataUrlOf(file));
}
