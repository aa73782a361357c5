// Fetches the pictures that are on or near the screen, nearest first. An old picture stays
// until its successor is ready, so nothing flickers.

const AT_ONCE = 4;
const near = new Set();
const loading = new Set();
let proof = null;

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) near.add(target);
      else near.delete(target);
    }
    loadMore();
  },
  { rootMargin: "50% 0px" },
);

export function point(picture, path) {
  picture.dataset.path = path;
  observer.observe(picture);
}

export function forget(node) {
  for (const picture of [node, ...node.querySelectorAll(".picture")]) {
    observer.unobserve(picture);
    near.delete(picture);
    URL.revokeObjectURL(picture.firstElementChild?.src);
  }
}

export function refresh(newProof) {
  proof = newProof;
  loadMore();
}

function addressOf(picture) {
  return `proofs/${proof}/${picture.dataset.path}`;
}

function distance(picture) {
  const { top, bottom } = picture.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}

function loadMore() {
  const due = [...near].filter((one) => one.dataset.loaded !== addressOf(one) && !loading.has(one));
  due.sort((one, other) => distance(one) - distance(other));
  for (const picture of due.slice(0, AT_ONCE - loading.size)) {
    loading.add(picture);
    const address = addressOf(picture);
    // A failure means that the proof or the server has gone, and a new state will follow.
    load(picture, address).catch(() => {}).finally(() => {
      picture.dataset.loaded = address;
      loading.delete(picture);
      loadMore();
    });
  }
}

async function load(picture, address) {
  const { dataset, firstElementChild: image } = picture;
  const headers = dataset.tag ? { "If-None-Match": dataset.tag } : {};
  const response = await fetch(address, { headers });
  if (response.status !== 200) return;
  const old = image.src;
  image.src = URL.createObjectURL(await response.blob());
  await image.decode();
  dataset.tag = response.headers.get("ETag");
  if (old) {
    URL.revokeObjectURL(old);
    picture.animate({ outlineColor: ["#f0b93f", "#f0b93f", "transparent"] }, 1200);
  }
}
