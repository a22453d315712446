export enum Audio { Silent, Wave, Ogg }
