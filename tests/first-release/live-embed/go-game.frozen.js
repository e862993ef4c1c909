var Ki=Object.defineProperty;var w=(t,e,o)=>()=>{if(o)throw o[0];try{return t&&(e=t(t=0)),e}catch(n){throw o=[n],n}};var Yi=(t,e)=>{for(var o in e)Ki(t,o,{get:e[o],enumerable:!0})};function x(t){return t==="black"?"white":"black"}var Q,le=w(()=>{"use strict";Q=["black","white"]});function ve(t){let{width:e,height:o}=typeof t=="number"?{width:t,height:t}:t;if(![e,o].every(n=>Number.isInteger(n)&&n>=1&&n<=25))throw new RangeError(`A board has 1 to 25 lines each way, not ${e}\xD7${o}.`);return{width:e,height:o}}function jo(t,{width:e,height:o}){if(typeof t!="string"||t.length<2||t.length>3)return;let n=t.charCodeAt(0)|32,i=n-(n>105?98:97),s=0;for(let r=1;r<t.length;r++){let a=t.charCodeAt(r)-48;if(s=s*10+a,a<0||a>9||s===0)return}return n!==105&&i>=0&&i<e&&s<=o?{x:i,y:o-s}:void 0}function V(t,e){return jo(t,e)!==void 0}function F(t,e){let o=jo(t,e);if(o)return o;throw new RangeError(`"${String(t).slice(0,20)}" is not a point of a ${e.width}\xD7${e.height} board.`)}function D(t,e,{width:o,height:n}){if(!(t>=0&&t<o&&e>=0&&e<n&&Number.isInteger(t)&&Number.isInteger(e)))throw new RangeError(`(${t}, ${e}) is not a point of a ${o}\xD7${n} board.`);return Ji[t*25+n-e]??=Xi.charAt(t)+(n-e)}function de(t){let e=[];for(let o=0;o<t.width;o++)for(let n=t.height-1;n>=0;n--)e.push(D(o,n,t));return e}function j(t){let e=o=>o.charCodeAt(0)*32+Number(o.slice(1));return[...t].sort((o,n)=>e(o)-e(n))}function _o(t,e,o){let{x:n,y:i}=F(t,e);return o.filter(([s,r])=>n+s>=0&&n+s<e.width&&i+r>=0&&i+r<e.height).map(([s,r])=>D(n+s,i+r,e))}function G(t,e){return _o(t,e,[[-1,0],[0,1],[0,-1],[1,0]])}function Uo(t,e){return _o(t,e,[[-1,1],[-1,-1],[1,1],[1,-1]])}var Xi,Ji,ee=w(()=>{"use strict";Xi="ABCDEFGHJKLMNOPQRSTUVWXYZ";Ji=new Array(626)});function Go({width:t,height:e}){return Math.min(t,e)<7?0:t%2&&e%2&&Math.min(t,e)>7?9:4}function Ye(t){let e=ve(t);return Math.min(Go(e),Math.min(e.width,e.height)<13?5:9)}function Xe(t,e){let o=ve(t);if(e===0||e===1)return[];if(!Number.isInteger(e)||e<0||e>Go(o))throw new RangeError(`A ${o.width}\xD7${o.height} board has no fixed handicap of ${e}.`);let n=(s,r)=>{let a=s<13?2:3;return a+r*(s-1-2*a)/2},i=[6,2,0,8,3,5,7,1].slice(0,e);return e>4&&e%2&&(i[e-1]=4),j(i.map(s=>D(n(o.width,s%3),n(o.height,Math.floor(s/3)),o)))}function Ft(t){let e=ve(t),o=Ye(e);if(o)return Xe(e,o);let{width:n,height:i}=e;return n%2&&i%2&&Math.min(n,i)>=5?[D(n>>1,i>>1,e)]:[]}var Zt=w(()=>{"use strict";ee()});var Ce,Bo=w(()=>{"use strict";Ce=class t{constructor(e,o,n){this.position=e,this.toPlay=o,this.earlier=n,this.length=(n?.length??0)+1,this.index=void 0}static includes(e,o,n){let i=e;for(;i;)if(i.length%512){if(i.position.hash===o.hash&&i.matches(o,n))return!0;i=i.earlier}else{if(i.index??=t.buildIndex(i),i.index.byHash.get(o.hash)?.some(s=>s.matches(o,n)))return!0;i=i.index.rest}return!1}static buildIndex(e){let o=new Map,n=e;for(let i=e.length&-e.length;n&&i>0;i--,n=n.earlier){let{position:s,toPlay:r}=n,a=o.get(s.hash);a?a.some(c=>c.matches(s,r))||a.push(n):o.set(s.hash,[n])}return{byHash:o,rest:n}}matches(e,o){return this.position.equals(e)&&(!o||o===this.toPlay)}}});var Qi,ye,Ht=w(()=>{"use strict";Qi={occupied:"the point is occupied",suicide:"it would be suicide",ko:"it would repeat an earlier position (ko)"},ye=class extends Error{constructor(e,o){super(`${e.color==="black"?"Black":"White"} cannot play ${e.point}: ${Qi[o]}.`),this.move=e,this.reason=o,this.name="IllegalMoveError"}}});function te(t,e){let o=(e>>5)*2,n=e&31;return t[o]>>n&1?0:t[o+1]>>n&1?1:void 0}function he(t,e,o){let n=(e>>5)*2,i=1<<(e&31);t[n]&=~i,t[n+1]&=~i,o!==void 0&&(t[n+o]|=i)}function qo(t){let e=0;for(let o=0;o<t.length;o++)e=Math.imul(e^e>>>15^t[o],739982445)+1;return e>>2}function Fo(t,e,o){return o>=0&&o<t.length*16&&(o&31)<e}function Wo(t,e,o,n){let i=te(t,o),s=1;Oe[0]=o,Kt[o]=++Yt;for(let r=0;r<s;r++)for(let a=0;a<4;a++){let c=Oe[r]+Vo[a];if(!Fo(t,e,c)||Kt[c]===Yt)continue;let l=te(t,c);if(l===void 0)return;Kt[c]=Yt,l===i&&(Oe[s++]=c)}for(let r=0;r<s;r++)he(t,Oe[r],void 0),n.push(Oe[r])}function Zo(t,e,o,n){let i=[];he(t,o,n);for(let s=0;s<4;s++){let r=o+Vo[s];Fo(t,e,r)&&te(t,r)===1-n&&Wo(t,e,r,i)}return i.length===0&&Wo(t,e,o,i),i}var Vo,Oe,Kt,Yt,Ho=w(()=>{"use strict";Vo=[-32,-1,1,32],Oe=[],Kt=new Float64Array(1024),Yt=0});function Re(t,e,o){let n=new Set([t]),i=new Set;for(let s of n)for(let r of G(s,e))(o(r)?n:i).add(r);return{points:n,border:i}}function Je(t,e){let o=[],n=new Set;for(let i of de(t)){if(n.has(i)||!e(i))continue;let s=Re(i,t,e);for(let r of s.points)n.add(r);o.push(s)}return o}var Qe=w(()=>{"use strict";ee()});function es(t){if(t==="black")return 0;if(t==="white")return 1;throw new TypeError(`A color is "black" or "white", not "${String(t)}".`)}var tt,et,Ko=w(()=>{"use strict";le();Ho();Ht();ee();Qe();tt=Object.freeze([]);et=class t{constructor(e,o,n){this.width=e,this.height=o,this.grid=n,this.hash=qo(n)}static empty(e){let{width:o,height:n}=ve(e);return new t(o,n,Array.from({length:2*n},()=>0))}static fromDiagram(e){let o=e.trim().split(/\s*\n\s*/).map(a=>a.replace(/\s/g,"")),{width:n,height:i,grid:s}=t.empty({width:o[0].length,height:o.length}),r=s.slice();return o.forEach((a,c)=>{if(a.length!==n||/[^XO.+]/.test(a))throw new SyntaxError(`Row ${c+1} of the diagram must have ${n} points, each X, O or a dot.`);[...a].forEach((l,d)=>he(r,c*32+d,{X:0,O:1}[l]))}),new t(n,i,r)}at(e){let o=te(this.grid,this.cell(e));return o===void 0?void 0:Q[o]}stones(e){return de(this).filter(o=>this.at(o)===e)}chain(e){let o=this.at(e);if(!o)return;let{points:n,border:i}=Re(e.toUpperCase(),this,s=>this.at(s)===o);return{color:o,stones:j(n),liberties:j(i).filter(s=>!this.at(s))}}play(e,o){let{position:n,fault:i}=this.place(e,o);if(i)throw new ye({color:e,point:o},i);return n}place(e,o){let n=this.cell(o),i=this.grid.slice(),s=Zo(i,this.width,n,es(e)),r=te(i,n)===void 0;return{point:this.point(n),position:new t(this.width,this.height,i),removed:s.length?j(s.map(a=>this.point(a))):tt,fault:te(this.grid,n)!==void 0?"occupied":r?"suicide":void 0}}edit({black:e=[],white:o=[],empty:n=[]}){let i=this.grid.slice();for(let s of n)he(i,this.cell(s),void 0);for(let s of e)he(i,this.cell(s),0);for(let s of o)he(i,this.cell(s),1);return new t(this.width,this.height,i)}equals(e){return this.hash===e.hash&&this.width===e.width&&this.height===e.height&&this.grid.every((o,n)=>o===e.grid[n])}toString(){let e=(n,i)=>"XO."[te(this.grid,i*32+n)??2],o=n=>Array.from({length:this.width},(i,s)=>e(s,n)).join(" ");return Array.from({length:this.height},(n,i)=>o(i)).join(`
`)}cell(e){let{x:o,y:n}=F(e,this);return n*32+o}point(e){return D(e&31,e>>5,this)}}});function Yo(t={}){if(typeof t=="string"){if(Object.hasOwn(ot,t))return ot[t];throw new RangeError(`"${t}" is not one of the rule sets: ${Object.keys(ot).join(", ")}.`)}let e=o=>{let n=t[o]??ts[o];if(Object.values(ot).some(i=>i[o]===n))return n;throw new RangeError(`The rule ${o} cannot be "${n}".`)};return{scoring:e("scoring"),ko:e("ko"),suicide:e("suicide"),handicapCompensation:e("handicapCompensation")}}var ts,ot,Xo=w(()=>{"use strict";ts={scoring:"area",ko:"positional",suicide:!1,handicapCompensation:"none"},ot={chinese:{scoring:"area",ko:"positional",suicide:!1,handicapCompensation:"per-stone"},"tromp-taylor":{scoring:"area",ko:"positional",suicide:!0,handicapCompensation:"none"},japanese:{scoring:"territory",ko:"simple",suicide:!1,handicapCompensation:"none"},korean:{scoring:"territory",ko:"simple",suicide:!1,handicapCompensation:"none"},aga:{scoring:"area",ko:"situational",suicide:!1,handicapCompensation:"per-stone-but-one"},"new-zealand":{scoring:"area",ko:"situational",suicide:!0,handicapCompensation:"none"},ing:{scoring:"area",ko:"situational",suicide:!0,handicapCompensation:"per-stone"}}});function os(t,e,o){let n=[...o];if(n.length===1){let s=Uo(n[0],t);return s.filter(a=>t.at(a)===x(e)).length>=(s.length===4?2:1)?0:1}let i=s=>{let r=G(s,t).filter(l=>o.has(l)),[a,...c]=n.filter(l=>l!==s&&!r.includes(l));return!a||!c.length&&G(a,t).filter(l=>r.includes(l)).length===2};return n.length<=6&&n.some(i)?1:2}function Jo(t,e){let o=new Set([...e.black,...e.white]),n=c=>!o.has(c)&&![c,...G(c,t)].some(l=>t.at(l)),[i=[],s=[]]=Q.map(c=>{let l=new Set(e[c]);return Je(t,d=>t.at(d)!==x(c)).map(({points:d})=>[...d]).filter(d=>{let u=new Set,p=0;for(let h of d){if(!l.has(h)||u.has(h))continue;let f=Re(h,t,m=>l.has(m)).points;for(let m of f)u.add(m);p+=os(t,c,f)}return p<2&&d.some(h=>t.at(h))&&!d.some(n)})}),r=(c,l)=>{let d=new Set(l.flat());return c.filter(u=>u.some(p=>d.has(p))).flat()},a=new Set([...r(i,s),...r(s,i)]);return new Set([...o].filter(c=>a.has(c)))}var Qo=w(()=>{"use strict";le();ee();Qe()});function nt(t){let e={black:[],white:[]};for(let{points:o,border:n}of Je(t,i=>!t.at(i))){let[i,s]=new Set([...n].map(r=>t.at(r)));i&&!s&&e[i].push(...o)}return{black:j(e.black),white:j(e.white)}}function ns({handicap:t,rules:e}){return t<2||e.handicapCompensation==="none"?0:e.handicapCompensation==="per-stone"?t:t-1}function en(t,e){let o=t.position.edit({empty:e}),n=nt(o),i=t.rules.scoring==="area";if(!i){let l=Jo(o,n);for(let d of Q)n[d]=n[d].filter(u=>!l.has(u))}let s=l=>t.captures[l]+t.position.stones(x(l)).length-o.stones(x(l)).length,r=l=>n[l].length+(i?o.stones(l).length:s(l)),a=r("black"),c=r("white")+t.komi+ns(t);return{black:a,white:c,margin:a-c,territory:n}}var Xt=w(()=>{"use strict";le();ee();Qe();Qo()});var B,tn=w(()=>{"use strict";le();Zt();Bo();Ht();ee();Ko();Xo();Xt();B=class t{constructor(e,o,n,i,s,r=tt,a,c){this.origin=e,this.position=o,this.toPlay=n,this.captures=i,this.moveNumber=s,this.captured=r,this.lastMove=a,this.previous=c,this.history=new Ce(o,n,c?.history)}static start({size:e=19,handicap:o=0,setup:n,rules:i,...s}={}){let{komi:r=o?.5:7.5,toPlay:a=o>1?"white":"black"}=s;if(!Number.isFinite(r))throw new RangeError(`Komi must be a number, not ${r}.`);let c=n?n.width*n.height:Math.max(1,Ye(e));if(!Number.isInteger(o)||o<0||o>c)throw new RangeError(`The handicap on this board is 0 to ${c}, not ${o}.`);let l=n??et.empty(e).edit({black:Xe(e,o)});return new t({start:l,komi:r,handicap:o,rules:Yo(i)},l,a,{black:0,white:0},0)}get start(){return this.origin.start}get komi(){return this.origin.komi}get handicap(){return this.origin.handicap}get rules(){return this.origin.rules}get moves(){let e=[];for(let{lastMove:o,previous:n}=this;o&&n;{lastMove:o,previous:n}=n)e.push(o);return e.reverse()}refusal(e,o=this.toPlay){return e==="pass"?void 0:this.judge(this.position.place(o,e),o)}play(e,o=this.toPlay){let n=this.place(e,o),i=e!=="pass"&&this.judge(n,o);if(i)throw new ye({color:o,point:e},i);return this.after(n,o)}force(e,o=this.toPlay){return this.after(this.place(e,o),o)}edit(e,o=this.toPlay){let n=this.position.edit(e);return new t({...this.origin,start:n},n,o,this.captures,this.moveNumber)}barredPoints(){let e=new Set(this.rules.suicide?de(this.position):[]);for(let o=this;o;o=o.previous)for(let n of o.captured)e.add(n);return j([...e].filter(o=>!this.position.at(o)&&this.refusal(o)==="ko"))}score(e=[]){return en(this,e)}place(e,o){return e!=="pass"?this.position.place(o,e):{point:e,position:this.position,removed:tt,fault:void 0}}judge({position:e,fault:o},n){let{ko:i,suicide:s}=this.rules;return o==="occupied"||o&&!s?o:(i==="simple"?this.previous?.position.equals(e):Ce.includes(this.history,e,i==="situational"?x(n):void 0))?"ko":void 0}after({point:e,position:o,removed:n},i){let{captures:s}=this;if(n.length){let a=o.at(e)?i:x(i);s={...s,[a]:s[a]+n.length}}let r={color:i,point:e};return new t(this.origin,o,x(i),s,this.moveNumber+1,n,r,this)}}});var R=w(()=>{"use strict";le();tn();Zt();ee();Xt()});function Te({seats:t}){return t.length===1?t[0]:void 0}var yt=w(()=>{"use strict"});function Bn({time:t,kind:e}){return t.type==="clock"?t.minutes*6e4:t.type==="correspondence"?t.days*864e5:e==="local"?1/0:6e5}function _e({size:t}){return 4*t*t}var kt=w(()=>{"use strict"});function uo({phase:t,clock:e},o){return t==="playing"?Math.max(0,o-e.since):0}function ie(t,e,o){let n=e===t.game.toPlay?uo(t,o):0;return Math.max(0,t.clock.left[e]-n)}function po({phase:t,terms:e,away:o,game:n,clock:i}){let s=o[n.toPlay];if(!(t!=="playing"||e.time.type!=="clock"||s===void 0))return Math.max(s,i.since)+or}function Wn(t,e,o){return Math.max(0,e.to-Math.max(e.from,o,t.clock.creditedUntil))}function qn(t,e){let{clock:o,marking:n}=t,i=Wn(t,e,o.since),s={...t.away};for(let r of Q){let a=s[r];a!==void 0&&(s[r]=a+Wn(t,e,a))}return{...t,away:s,clock:{...o,since:o.since+i,creditedUntil:e.to},marking:n?.deadline===void 0?n:{...n,deadline:n.deadline+i}}}var or,fo=w(()=>{"use strict";le();or=2*6e4});function xt(t,e){let o=new Set(e);return t.filter(n=>!o.has(n))}function mo(t,e){return[...new Set([...t,...e])].sort()}function Ue({marking:t,resumedAt:e,game:o,terms:n}){return t!==void 0&&(t.fallback!==void 0||n.kind==="local")&&e===void 0&&o.moveNumber<_e(n)}function Ge({claims:t,game:e},o){return t[o].filter(n=>e.position.at(n)===x(o))}var go=w(()=>{"use strict";R();kt()});function Vn(t,e,o){let{black:n,white:i,margin:s}=t.game.score(o);return{basis:e,dead:o,black:n,white:i,margin:s}}function bo(t){let e=t.marking?.fallback;if(e)return t.resumedAt===void 0?Vn(t,"fallback",e):Vn(t,"strict",[])}var Ud,Fn=w(()=>{"use strict";Ud=3*6e4});function vo(t){let[e,...o]=t;if(e?.type!=="started")throw new Error('The events of a match must begin with "started".');return o.reduce(St,nr(e))}function St(t,e){if(t.phase==="finished")throw new Error(`The event "${e.type}" follows the end of the match.`);return{...ir(t,e),length:t.length+1}}function nr({version:t,terms:e,at:o}){if(t>1)throw new Error(`This match has format version ${t}, and this release reads up to ${1}.`);let n=Bn(e);return{terms:e,game:B.start({size:e.size,komi:e.komi,handicap:e.handicap}),phase:"playing",length:1,startedAt:o,clock:{left:{black:n,white:n},since:o,played:0,creditedUntil:o},away:{},offers:{},declined:[],usedUndo:!1,claims:{black:[],white:[]}}}function ir(t,e){switch(e.type){case"played":return sr(t,e);case"undone":return rr(t,e);case"offered":return{...t,offers:{...t.offers,[e.offer]:e.color}};case"declined":{let{[e.offer]:o=e.color,...n}=t.offers;return{...t,offers:n,declined:[...t.declined,{offer:e.offer,from:o}]}}case"connected":{let o={...t.away};return delete o[e.color],{...t,away:o}}case"disconnected":return{...t,away:{...t.away,[e.color]:e.at}};case"outage":return qn(t,e);case"marking-opened":return{...t,phase:"marking",marking:{...{proposals:{},dead:[],confirmed:Zn,extensions:0,flips:{black:0,white:0}},deadline:e.deadline}};case"ended":return ar(t,e);default:if(!t.marking)throw new Error(`The event "${e.type}" does not belong in a match being played.`);return cr(t,t.marking,e)}}function Be(t,e,o=t.clock.left){return{...t.clock,left:o,since:e,played:t.clock.played+uo(t,e)}}function sr(t,{color:e,point:o,left:n,at:i}){let s=t.game.play(o,e);return{...t,game:s,clock:Be(t,i,{...t.clock.left,[e]:n??t.clock.left[e]}),firstMoveAt:t.firstMoveAt??i,lastMoveAt:i,offers:{},declined:[],claims:{...t.claims,[e]:xt(t.claims[e],s.captured)}}}function rr(t,{moves:e,left:o,at:n}){let{game:i,resumedAt:s,claims:r}=t;for(let c=0;c<e;c++)i=i.previous??i;return s!==void 0&&i.moveNumber<s&&(s=t.terms.kind==="local"?void 0:i.moveNumber),s===void 0&&(r={black:[],white:[]}),{...t,...{phase:"playing",marking:void 0,offers:{},declined:[]},game:i,resumedAt:s,claims:r,usedUndo:!0,clock:Be(t,n,o)}}function ar(t,{result:e,at:o}){let n={black:ie(t,"black",o),white:ie(t,"white",o)},i=Be(t,o,n);return{...t,phase:"finished",result:e,endedAt:o,clock:i,marking:void 0,offers:{}}}function $t({claims:t,game:e},o,n,i=[]){let s=n.filter(r=>e.position.at(r)===x(o));return mo(xt(t[o],i),s)}function cr(t,e,o){switch(o.type){case"proposed":return{...t,claims:{...t.claims,[o.color]:$t(t,o.color,o.dead)},marking:{...e,proposals:{...e.proposals,[o.color]:o.dead}}};case"fallback-fixed":{let{dead:n,deadline:i,at:s}=o;return{...t,clock:Be(t,s),marking:{...e,fallback:n,dead:n,deadline:i}}}case"flipped":{let{color:n,dead:i,alive:s,deadline:r}=o;return{...t,claims:{...t.claims,[n]:$t(t,n,i,s)},marking:{...e,dead:mo(xt(e.dead,s),i),confirmed:Zn,flips:{...e.flips,[n]:e.flips[n]+1},deadline:r??e.deadline,extensions:e.extensions+(r===void 0?0:1)}}}case"confirmed":return{...t,marking:{...e,confirmed:{...e.confirmed,[o.color]:!0}}};case"resumed":return{...t,phase:"playing",marking:void 0,resumedAt:t.game.moveNumber,clock:Be(t,o.at),claims:{black:$t(t,"black",e.dead),white:$t(t,"white",e.dead)}};default:throw new Error(`The event "${o.type}" does not belong in marking.`)}}var Zn,Hn=w(()=>{"use strict";R();fo();go();kt();Zn={black:!1,white:!1}});var Z=w(()=>{"use strict";fo();go();Hn();Fn();kt()});function Di(t){try{let{origin:e,protocol:o,pathname:n}=new URL(t,document.baseURI),i=/\/game\/([\w-]{1,64})\/?$/.exec(n)?.[1];return i&&/^https?:$/.test(o)?{origin:e,id:i}:void 0}catch{return}}async function zi({origin:t,id:e},o){try{let n=await fetch(`${t}/api/games/${e}`,{signal:AbortSignal.any([o,AbortSignal.timeout(15e3)]),credentials:"omit",referrerPolicy:"no-referrer"});if(!n.ok)return n.status===404?"not-found":"unreachable";let i=await n.json();return typeof i.id=="string"&&typeof i.socket=="string"?i:"not-found"}catch{return"unreachable"}}var Ni=w(()=>{"use strict"});function Do(t,e){return new Promise(o=>{if(e.aborted)return o();let n=()=>{clearTimeout(i),e.removeEventListener("abort",n),o()},i=setTimeout(n,t);e.addEventListener("abort",n)})}var ji=w(()=>{"use strict"});var Wt,_i=w(()=>{"use strict";Wt=class{constructor(e,o){this.host=e,this.propose=o}follow({marking:e,game:o},n){if(!n||!e||e.fallback||e.proposals[n])return this.stop();if(this.job?.game===o)return this.job.dead&&this.propose(this.job.dead);this.stop();let i=this.job={game:o,control:new AbortController},{signal:s}=i.control;this.host.engine().then(r=>r.deadStones(o,{signal:s})).then(r=>s.aborted||this.propose(i.dead=r)).catch(()=>{})}stop(){this.job?.control.abort(),this.job=void 0}}});import ma from"partysocket/ws";var Ui,qt,Gi=w(()=>{"use strict";Ui=1e4,qt=class{constructor(e){this.listener=e,this.pinger=setInterval(()=>this.ping(),Ui),this.ended=new AbortController,this.unanswered=!1;let{signal:o}=this.ended,n=()=>o.aborted?Promise.resolve(""):e.address();this.socket=new ma(n,void 0,{maxEnqueuedMessages:0,minReconnectionDelay:500+Math.random()*1e3,maxReconnectionDelay:5e3,connectionTimeout:Ui}),this.socket.addEventListener("message",({data:i})=>this.receive(i),{signal:o}),this.socket.addEventListener("open",()=>this.unanswered=!1,{signal:o});for(let i of["close","error"])this.socket.addEventListener(i,()=>e.dropped(),{signal:o});addEventListener("online",()=>this.isOpen||this.reconnect(),{signal:o})}get isOpen(){return this.socket.readyState===WebSocket.OPEN}send(e){return this.isOpen&&this.socket.send(JSON.stringify(e)),this.isOpen}reconnect(){this.socket.reconnect()}close(){this.ended.abort(),clearInterval(this.pinger),this.socket.close()}ping(){this.unanswered&&this.isOpen?this.reconnect():this.unanswered=this.send({type:"ping"})}receive(e){this.unanswered=!1;let o=JSON.parse(e);o.type==="probe"?this.send({type:"ping"}):this.listener.receive(o)}}});var ga,Vt,Bi=w(()=>{"use strict";Z();_i();Gi();yt();ga=500,Vt=class{constructor(e,o,{id:n,status:i,socket:s,events:r,black:a,white:c},l){this.host=e,this.origin=o,this.ticket=l,this.turnShownAt=0,this.over=new Promise(d=>this.setOver=d),this.proposer=new Wt(e,d=>this.socket?.send({type:"propose",dead:d})),this.room={url:`${o}/game/${n}`,players:{black:a,white:c},connected:!1,ahead:0},(!r||l)&&(this.socket=new qt({address:()=>this.address(s,`game/${n}`),receive:d=>this.receive(d),dropped:()=>this.dropped()})),r?this.catchUp(r,[]):i==="set-up"&&e.fail("not-started")}send(e){let{color:o,...n}=e,i=this.state?.match.game.moveNumber,s=Math.round(performance.now()-this.turnShownAt);this.room.connected&&this.socket?.send(n.type==="play"?{...n,after:i,thought:s}:n)||this.host.refuse("offline")}close(){this.socket?.close(),this.socket=void 0,this.proposer.stop(),this.setOver(!1)}async address(e,o){let n=new URL(this.origin.replace(/^http/,"ws"));n.pathname=e;let i=await this.ticket?.(o);return i&&n.searchParams.set("ticket",i),n.href}receive(e){switch("now"in e&&(this.room={...this.room,ahead:e.now-Date.now()}),e.type){case"match":return this.room={...this.room,players:e.players,connected:!0,rematch:this.room.rematch??{}},this.catchUp(e.events,e.seat?[e.seat]:[]);case"events":return e.from!==this.state?.match.length?this.socket?.reconnect():this.catchUp([...this.state.events,...e.events],this.state.seats);case"refused":return this.isAboutProposal(e.reason)?void 0:this.host.refuse(e.reason);case"chat-log":return this.show({chat:e.lines});case"chat":return this.show({chat:[...this.room.chat??[],e.line].slice(-ga)});case"rematch":return this.noteRematch(e);case"settled":return this.host.emit("go-settled");case"gone":return this.close(),this.show({connected:!1,rematch:void 0,chat:void 0})}}isAboutProposal(e){let o=this.state?.match.marking;return e==="already-proposed"||e==="too-late"&&!!o&&!o.fallback}catchUp(e,o){let n=this.state?.match,i=n&&JSON.stringify(e[n.length-1])===JSON.stringify(this.state?.events.at(-1));try{let s=i?e.slice(n.length).reduce(St,n):vo(e);(s.game!==n?.game||s.phase!==n.phase)&&(this.turnShownAt=performance.now()),this.state={match:s,events:e,seats:o}}catch(s){this.setOver(!0),this.close();let r=e[0]?.type==="started"&&e[0].version>1;return this.host.fail(r?"newer":"unreadable",s)}this.show({}),this.proposer.follow(this.state.match,Te(this.state)),this.state.match.result&&(this.setOver(!0),this.ticket||this.close())}noteRematch({offeredBy:e,game:o}){let n=o&&`${this.origin}/game/${encodeURIComponent(o)}`,i=n&&this.room.rematch?.offeredBy&&!this.room.rematch.url;this.show({rematch:{offeredBy:e,url:n}}),i&&this.state?.seats.length&&this.host.emit("go-rematch",{url:n})}dropped(){this.state?this.room.connected?this.show({connected:!1}):this.state.match.result&&!this.room.rematch&&this.close():this.host.fail("unreachable")}show(e){this.room={...this.room,...e},this.state&&this.host.show({...this.state,room:this.room})}}});var Wi={};Yi(Wi,{LiveSource:()=>No});var ba,wa,zo,va,No,qi=w(()=>{"use strict";Ni();ji();Bi();ba="featured",wa=1e4,zo=1e3,va=3e4,No=class{constructor(e,o,n){this.host=e,this.ticket=n,this.ended=new AbortController;let i=Di(o);i?this.follow(i):e.fail("bad-address")}send(e){this.room?.send(e)}close(){this.ended.abort(),this.room?.close()}async follow(e){let{signal:o}=this.ended,n=e.id===ba,i;for(let s=zo;!o.aborted;){let r=await zi(e,o);if(o.aborted)return;if(r==="unreachable"){this.room||this.host.fail(r),await Do(s,o),s=Math.min(2*s,va);continue}if(s=zo,r==="not-found"||r.status==="cancelled"){if(this.host.fail(n?"no-featured":"not-found"),!n)return;i=void 0}else if(r.id!==i){this.room?.close(),this.room=new Vt(this.host,e.origin,r,this.ticket);let a=await this.room.over;if(a&&!n)return;i=a?r.id:void 0}await Do(i||!this.room?wa:zo,o)}}}});function J(t,e){typeof customElements<"u"&&!customElements.get(t)&&customElements.define(t,e)}R();import{html as so,nothing as Nn}from"lit";import{state as Me}from"lit/decorators.js";var ke=class{get region(){return this.element||(this.element=document.createElement("div"),this.element.className="visually-hidden",this.element.setAttribute("aria-live","polite")),this.element}say(e){let{region:o}=this;setTimeout(()=>{o.appendChild(document.createElement("p")).textContent=e,o.childElementCount>4&&o.firstChild?.remove()},30)}};function I(t,e,o,n=!1){return t.dispatchEvent(new CustomEvent(e,{detail:o,cancelable:n,bubbles:!0,composed:!0}))}import{ContextConsumer as is}from"@lit/context";import{createContext as it}from"@lit/context";var st=it(Symbol.for("hinoki-go.theme")),rt=it(Symbol.for("hinoki-go.language")),at=it(Symbol.for("hinoki-go.coordinates")),on=it(Symbol.for("hinoki-go.sound"));function nn(t){let e=t.find(o=>/^(en|de)([-_]|$)/i.test(o??""));return/^de/i.test(e??"")?"de":"en"}var oe=class{constructor(e,o){this.host=e,this.tables=o,this.provided=new is(e,{context:rt,subscribe:!0,callback:()=>this.forget()}),e.addController(this)}get language(){return this.observer?.takeRecords().length&&this.forget(),this.chosen??=nn([this.host.lang,this.provided.value,sn(this.host),...navigator.languages])}get text(){return this.tables[this.language]}hostConnected(){this.observer=new MutationObserver(()=>this.forget());for(let e of[this.host,document.documentElement])this.observer.observe(e,{attributeFilter:["lang"]});this.forget()}hostDisconnected(){this.observer?.disconnect()}hostUpdated(){for(let e of this.host.shadowRoot?.children??[])e.getAttribute("lang")!==this.language&&e.setAttribute("lang",this.language)}forget(){this.chosen=void 0,this.host.requestUpdate()}};function sn(t){let e=t.parentElement??t.parentNode?.host;return e&&(e.getAttribute("lang")??sn(e))}import{css as ss}from"lit";function ct(t,e){let o=getComputedStyle(t);return{theme:e,line:o.color,black:o.borderTopColor,white:o.borderBottomColor,lastMove:o.borderLeftColor,font:o.fontFamily,flat:matchMedia("(forced-colors: active)").matches}}function Jt(t){if(t.startsWith("rgb"))return t.match(/[\d.]+/g).map(Number);let e=document.createElement("canvas").getContext("2d");return e.fillStyle=t,e.fillRect(0,0,1,1),[...e.getImageData(0,0,1,1).data]}var lt=ss`
  canvas.painted {
    color: var(--go-line);
    border-color: var(--go-black-stone) var(--go-last-move, #e0502e) var(--go-white-stone);
    transition:
      color 1ms,
      border-color 1ms !important;
    forced-color-adjust: none;
  }
  @media (forced-colors: active) {
    canvas.painted {
      color: CanvasText;
      border-color: #000 #e0502e #fff;
    }
  }
`;import{property as T}from"lit/decorators.js";import{ContextConsumer as eo}from"@lit/context";import{LitElement as ds}from"lit";import{property as dn}from"lit/decorators.js";import{css as as,unsafeCSS as cn}from"lit";var rn=["teahouse","moon-garden"],rs={background:["#f6f0e4","#11162a"],surface:["#fffcf5","#1b223b"],sunken:["#ede4d1","#283050"],text:["#2b2219","#e9ebf4"],muted:["#685a48","#a9b1cc"],accent:["#9a3b1e","#e6cf94"],"on-accent":["#fffcf5","#171c31"],good:["#2f6838","#8fd3a8"],danger:["#ab2328","#ff9f98"],border:["#ddd0b6","#353f63"],"border-strong":["#8c7b62","#7882a8"],focus:["#1659a8","#8fc1ff"],shadow:["0 1px 2px #3c280f14,0 6px 20px #3c280f14","0 1px 2px #0005,0 8px 24px #0004"],wood:["#e3b566","#dcc8a6"],line:["#33200c","#262838"],"black-stone":["#212225","#222226"],"white-stone":["#faf7f0","#f6f8fc"],radius:["10px"],font:['system-ui,"Segoe UI",Roboto,Inter,sans-serif'],"heading-font":['"Iowan Old Style","Palatino Linotype",Palatino,"Noto Serif",Georgia,serif']};function Qt(t,e){let o=t==="moon-garden";return Object.entries(rs).map(([n,[i,s=i]])=>e(n,o?s:i)).join(";")}var an=t=>cn(Qt(t,(e,o)=>`--_${e}:var(--go-${e},${o})`)),cs=cn(Qt("teahouse",t=>`--go-${t}:var(--_${t})`)),dt=as`
  :host {
    display: block;
    color-scheme: light;
    ${an("teahouse")};
  }
  :host([data-theme="moon-garden"]) {
    color-scheme: dark;
    ${an("moon-garden")};
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  @layer reset {
    :host > * {
      ${cs};
      color: var(--go-text);
      font: medium/1.45 var(--go-font);
      direction: ltr;
      writing-mode: horizontal-tb;
      text-align: left;
      text-indent: 0;
      text-shadow: none;
      text-transform: none;
      letter-spacing: normal;
      word-spacing: normal;
      white-space: normal;
      word-break: normal;
      overflow-wrap: break-word;
      cursor: auto;
    }
    * {
      box-sizing: border-box;
    }
    p {
      margin: 0;
    }
    :focus-visible {
      outline: 3px solid var(--go-focus);
      outline-offset: 2px;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;import{css as ls}from"lit";var ht=ls`
  @layer controls {
    .panel,
    .message {
      padding: 0.75em 1em;
      border: 1px solid var(--go-border);
      border-radius: var(--go-radius);
      background: var(--go-surface);
    }
    .message.error {
      border-color: var(--go-danger);
    }
    .visually-hidden {
      position: absolute;
      width: 1px;
      height: 1px;
      contain: strict;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
`;var ln=function(t,e,o,n){var i=arguments.length,s=i<3?e:n===null?n=Object.getOwnPropertyDescriptor(e,o):n,r;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")s=Reflect.decorate(t,e,o,n);else for(var a=t.length-1;a>=0;a--)(r=t[a])&&(s=(i<3?r(s):i>3?r(e,o,s):r(e,o))||s);return i>3&&s&&Object.defineProperty(e,o,s),s},_=class extends ds{constructor(){super(...arguments),this.providedTheme=new eo(this,{context:st,subscribe:!0}),this.providedSounds=new eo(this,{context:on,subscribe:!0}),this.providedCoordinates=new eo(this,{context:at,subscribe:!0})}static{this.styles=[dt,ht]}get activeTheme(){return rn.find(e=>e===this.theme)??this.providedTheme.value??"teahouse"}get showsCoordinates(){return(this.coordinates??this.providedCoordinates.value??!1)!==!1}get sounds(){return this.providedSounds.value}update(e){this.dataset.theme!==this.activeTheme&&(this.dataset.theme=this.activeTheme),super.update(e)}};ln([dn()],_.prototype,"theme",void 0);ln([dn({converter:t=>t===null?void 0:t!=="false"})],_.prototype,"coordinates",void 0);var M=function(t,e,o,n){var i=arguments.length,s=i<3?e:n===null?n=Object.getOwnPropertyDescriptor(e,o):n,r;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")s=Reflect.decorate(t,e,o,n);else for(var a=t.length-1;a>=0;a--)(r=t[a])&&(s=(i<3?r(s):i>3?r(e,o,s):r(e,o))||s);return i>3&&s&&Object.defineProperty(e,o,s),s},$=class extends _{constructor(){super(...arguments),this.interactive=!1,this.marking=!1,this.quiet=!1,this.stepping=!1}};M([T()],$.prototype,"size",void 0);M([T()],$.prototype,"src",void 0);M([T()],$.prototype,"sgf",void 0);M([T()],$.prototype,"move",void 0);M([T({type:Boolean})],$.prototype,"interactive",void 0);M([T({type:Boolean})],$.prototype,"marking",void 0);M([T({type:Boolean})],$.prototype,"quiet",void 0);M([T({type:Boolean})],$.prototype,"stepping",void 0);M([T({attribute:!1})],$.prototype,"game",void 0);M([T({attribute:!1})],$.prototype,"position",void 0);M([T({attribute:!1})],$.prototype,"toPlay",void 0);M([T({attribute:!1})],$.prototype,"marks",void 0);M([T({attribute:!1})],$.prototype,"dead",void 0);M([T({attribute:!1})],$.prototype,"ownership",void 0);M([T({attribute:!1})],$.prototype,"region",void 0);M([T({converter:t=>t?.match(/\w+/g)??void 0})],$.prototype,"view",void 0);M([T({attribute:!1})],$.prototype,"variation",void 0);M([T({attribute:!1})],$.prototype,"pending",void 0);R();function hn(t){let[e,o=e,...n]=`${t||19}`.split(/[x×:]/i).map(Number);try{return n.length?void 0:B.start({size:{width:e,height:o}})}catch{return}}function un(t,e,o={}){let n=t.position??e.position,i=n===e.position;return{...o,position:n,lastMove:i?e.lastMove:void 0,barred:i?e.barredPoints():void 0,marks:t.marks??o.marks,dead:t.dead??o.dead,ownership:t.ownership??o.ownership,view:t.view??o.view,region:t.region,variation:t.variation,pending:t.pending}}R();function ue({spots:t,left:e,top:o,right:n,bottom:i},s,r){return s>=e&&s<=n&&r>=o&&r<=i?t[(r-o)*(n-e+1)+s-e]:void 0}function A(t,e){if(!V(e,t))return;let{x:o,y:n}=F(e,t);return ue(t,o,n)}function hs(t,e=[]){let o=e.filter(s=>V(s,t)).map(s=>F(s,t));o.length||o.push({x:0,y:0},{x:t.width-1,y:t.height-1});let n=o.map(({x:s})=>s),i=o.map(({y:s})=>s);return{left:Math.min(...n),top:Math.min(...i),right:Math.max(...n),bottom:Math.max(...i)}}function pn(t,e){let{position:o,lastMove:n,pending:i}=t,{width:s,height:r}=o,{left:a,top:c,right:l,bottom:d}=hs(o,t.view??[]),u={width:s,height:r,left:a,top:c,right:l,bottom:d,shape:[s,r,a,c,l,d].join(),spots:[],lines:(t.lines??[]).filter(({from:h,to:f})=>V(h,o)&&V(f,o)).map(({from:h,to:f,arrow:m})=>({from:F(h,o),to:F(f,o),arrow:m})),hasRegion:!!t.region?.length};for(let h=c;h<=d;h++)for(let f=a;f<=l;f++){let m=D(f,h,o);u.spots.push({x:f,y:h,point:m,stone:o.at(m),hasFeatures:!1})}let p=(h,f)=>{Object.assign(A(u,h)??{},f,{hasFeatures:!0})};p(n?.point,{last:!0}),t.barred?.forEach(h=>p(h,{barred:!0})),t.dead?.forEach(h=>p(h,{dead:!0})),t.dimmed?.forEach(h=>p(h,{dimmed:!0})),t.region?.forEach(h=>p(h,{inRegion:!0})),t.marks?.forEach(({point:h,type:f,text:m})=>{f!=="label"&&p(h,{mark:f}),m&&p(h,{text:m})});for(let[h,f]of Object.entries(t.ownership??{}))Math.abs(f)>=.1&&p(h,{owner:Math.round(f*20)/20});[...t.variation??[]].reverse().forEach(({point:h,color:f},m,v)=>{p(h,{ghost:f,text:`${v.length-m}`})});for(let h of[i,e]){let f=A(u,h?.point);h&&f&&!f.stone&&!f.barred&&!f.ghost&&p(h.point,{ghost:h.color})}return u}R();function fn(t,e){let{stone:o,ghost:n,mark:i,owner:s}=t;return t.hasFeatures?[t.point,e[o??"empty"],t.last&&o&&e.last,t.dead&&o&&e.dead,t.barred&&"ko",n&&e.proposed(e[n]),i&&e.marks[i],t.text,s&&Math.abs(s)>.5&&(!o||t.dead)&&e.territory(e.side[s>0?"black":"white"]),t.inRegion&&e.inRegion].filter(Boolean).join(", "):`${t.point}, ${e[o??"empty"]}`}function us(t,e){let o=e.at(t),n=new Set(o&&[t]),i=0;for(let s of n){let r=e.at(s);if(r===o)for(let a of G(s,e))n.add(a);else if(!r&&++i>1)return!1}return i===1}function mn({color:t,point:e},o,n,i){let s=i.side[t];if(!V(e,o))return i.passes(s);let r=new Set([`${s} ${e}.`]);n&&r.add(i.captures(n));for(let a of[...G(e,o),e]){let c=us(a,o)&&o.chain(a);c&&r.add(i.atari(i.side[c.color],c.stones[0],i.stones(c.stones.length)))}return[...r].join(" ")}function gn(t,e,o){let n=e.chain(t);if(!n)return`${t}, ${o.empty}.`;let{color:i,stones:s,liberties:r}=n;return`${o.side[i]}, ${o.stones(s.length)}, ${o.liberties(r.length)}: ${r.join(", ")}.`}function to(t){let e=document.createElement("div");return e.setAttribute("role",t),e}var ut=class{constructor(){this.element=to("grid"),this.cells=[],this.cursorIndex=0}get cursor(){return this.scene?.spots[this.cursorIndex]}clear(){this.element.replaceChildren(),this.scene=void 0}show(e,o,n){let i=e.shape===this.scene?.shape,s=i&&n===this.text?this.scene.spots:void 0;this.scene=e,i||this.build(e),this.text=n;let r=[o.height,o.width];return this.element.style.inset=o.margins.map((a,c)=>`${(a-.5)/r[c%2]*100}%`).join(" "),e.spots.filter((a,c)=>s&&ps(a,s[c])?!1:(this.cells[c].setAttribute("aria-label",fn(a,n)),!0))}cell(e){let{scene:o}=this;return o&&this.cells[o.spots.indexOf(A(o,e))]}spotOf(e){return this.scene?.spots[this.cells.indexOf(e)]}moveCursor(e,o){let n=this.cell(e?.point);if(!n)return;let i=this.cells[this.cursorIndex];this.cursorIndex=this.cells.indexOf(n),n.tabIndex=0,o&&n.focus(),i&&i!==n&&(i.tabIndex=-1)}build(e){let o=this.element.matches(":focus-within"),[n,i]=[e.right-e.left+1,e.bottom-e.top+1],s=to("row");for(let r=0;r<n;r++)s.append(to("gridcell"));this.element.replaceChildren(...Array.from({length:i},()=>s.cloneNode(!0))),this.cells=[...this.element.querySelectorAll("[role=gridcell]")],this.cursorIndex=(i>>1)*n+(n>>1),this.moveCursor(this.cursor,o)}};function ps(t,e){return t.hasFeatures||e.hasFeatures?JSON.stringify(t)===JSON.stringify(e):t.stone===e.stone}function U(t,e){let o=Math.imul(t,668265261)^Math.imul(e+91,374761393);return o=Math.imul(o^o>>>15,2246822507),((o^o>>>13)>>>0)/2**32}var oo=(t,e,o)=>t+(e-t)*o,C=(t,e,o)=>Math.max(e,Math.min(o,t)),bn=t=>t*t*(3-2*t);function S(t,e){let o=Math.floor(t),n=Math.floor(e),i=bn(t-o),s=oo(U(o,n),U(o+1,n),i),r=oo(U(o,n+1),U(o+1,n+1),i);return oo(s,r,bn(e-n))-.5}var wn=99,fs={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1],Home:[-wn,0],End:[wn,0]};function vn(t,e){let o="",n=!1,i=a=>{a!==o&&e.showTyped(o=a)};function s(a){let{key:c}=a,l=e.scene(),{x:d,y:u,point:p}=t.cursor,h=fs[c];if(h){if(e.leaves(a,n))return!1;let[f,m]=[C(d+h[0],l.left,l.right),C(u+h[1],l.top,l.bottom)];t.moveCursor(ue(l,f,m),!0),i("")}else if(c==="Enter"||c===" "){let f=o;i(""),f&&!A(l,f)?e.showTyped(f,!0):a.repeat||e.choose(p)}else if(c==="?")i(""),e.tellLiberties(p);else if(o&&c==="Escape")i("");else if(/^[a-z]$/i.test(c)||o&&/^(\d|Backspace)$/.test(c))i(c==="Backspace"?o.slice(0,-1):c>"9"?c.toUpperCase():(o+c).slice(0,4)),t.moveCursor(A(l,o),!0);else return!1;return!0}let{element:r}=t;r.addEventListener("keydown",a=>{a.ctrlKey||a.metaKey||a.altKey||!s(a)||(n=!1,a.preventDefault(),a.stopPropagation())}),r.addEventListener("pointerdown",a=>{n=!0,i(""),t.moveCursor(t.spotOf(a.target))}),r.addEventListener("keyup",({key:a})=>{a==="Tab"&&(n=!1)}),r.addEventListener("focusin",a=>t.moveCursor(t.spotOf(a.target))),r.addEventListener("focusout",a=>{t.spotOf(a.relatedTarget)||i("")})}function yn(t,e){let{left:o,top:n,right:i,bottom:s}=t,r=.125+.017*(Math.max(i-o,s-n)+1),a=[!n,i===t.width-1,s===t.height-1,!o],c=a.map((d,u)=>e&&(d||u%3===0&&!a[u^2])),l=a.map((d,u)=>c[u]?.56+r*1.6:d?.72:.56);return{width:i-o+l[1]+l[3],height:s-n+l[0]+l[2],originX:l[3]-o,originY:l[0]-n,margins:l,lettered:c,letterSize:r}}var ms=.7,gs=1.6;function kn(t,e){let{element:o}=t,n,i=!1;function s({clientX:c,clientY:l},d){let u=e.scene(),p=o.getBoundingClientRect(),h=p.width/(u.right-u.left+1),f=u.left+(c-p.left)/h-.5,m=u.top+(l-p.top)/h-.5;if(d&&Math.hypot(f-d.x,m-d.y)<ms)return d;let[v,y]=[C(f,u.left,u.right),C(m,u.top,u.bottom)];return Math.hypot(f-v,m-y)<gs?ue(u,Math.round(v),Math.round(y)):void 0}function r(c){let l=A(e.scene(),e.aimed()),d=s(c,n.confirms?l:void 0);n.confirms&&=!!d&&d===l,e.aim(d?.point),e.magnify(d&&c)}function a(){n=void 0,e.magnify()}o.addEventListener("pointerdown",c=>{i=c.pointerType==="touch"&&e.needsSecondTap(),i&&(c.isPrimary?(n={id:c.pointerId,confirms:!0},r(c)):(a(),e.aim(void 0)))}),o.addEventListener("pointermove",c=>{c.pointerId===n?.id?r(c):c.pointerType!=="touch"&&e.hover(t.spotOf(c.target)?.point)}),o.addEventListener("pointerup",c=>{if(c.pointerId!==n?.id)return;let l=n.confirms&&e.aimed();a(),l&&e.choose(l)}),o.addEventListener("pointercancel",()=>{a(),e.aim(void 0)}),o.addEventListener("pointerleave",()=>e.hover(void 0));for(let c of["touchend","contextmenu"])o.addEventListener(c,l=>i&&l.cancelable&&l.preventDefault());o.addEventListener("click",c=>{let l=t.spotOf(c.target);l&&!(i&&c.detail)&&e.choose(l.point)})}import{css as bs}from"lit";var xn=bs`
  :host {
    width: min(100%, 600px);
  }
  .frame {
    position: relative;
  }
  .board ~ :is(.panel, .message) {
    margin-top: 12px;
  }
  .board {
    position: relative;
    min-width: 64px;
    contain: size layout;
    border-radius: var(--go-board-radius, 5px);
    background: radial-gradient(130% 130% at 25% 10%, var(--light)) var(--go-wood);
    /* The bevel, the board's thickness, and its shadow on the table. */
    box-shadow: var(
      --go-board-shadow,
      inset 1px 1px 1px #fff8,
      inset -1px -1px 2px #3d1c0040,
      0 3px color-mix(in srgb, var(--go-wood) 62%, #2d1200),
      0 4px 3px #1a0e0055,
      0 12px 22px -6px #1a0e0070
    );
    --light: #fff4d238, #fff4d200 50%, #6b300026;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    print-color-adjust: exact;
  }
  :host([data-theme="moon-garden"]) .board {
    --light: #f4f8ff52, #d4defa14 45%, #1f286630;
  }
  .grain,
  .painted {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .grain {
    border-radius: inherit;
  }
  [role="grid"] {
    position: absolute;
    display: flex;
    flex-direction: column;
    contain: size layout;
    /* Cells out of sight need no layout, which spares much of the work on a page with many boards. */
    content-visibility: auto;
    overflow-clip-margin: 6px;
    touch-action: manipulation;
  }
  .playable [role="grid"] {
    cursor: pointer;
  }
  .aiming [role="grid"] {
    touch-action: pinch-zoom;
  }
  [role="row"] {
    display: flex;
    flex: 1;
  }
  [role="gridcell"] {
    flex: 1;
  }
  [role="gridcell"]:focus-visible {
    border-radius: 50%;
    outline: 3px solid #0b4fb3;
    outline-offset: -1px;
    box-shadow: 0 0 0 4px #fff;
  }
  .blank > * {
    display: none;
  }
  .blank ~ .message {
    position: absolute;
    inset: 12% 6% auto;
  }
  .notice {
    position: absolute;
    inset: 4% 0 auto;
    width: fit-content;
    max-width: 92%;
    margin: auto;
    padding: 0.4em 0.9em;
    border: 1px solid transparent;
    border-radius: var(--go-radius);
    background: var(--go-text);
    color: var(--go-surface);
    box-shadow: var(--go-shadow);
    pointer-events: none;
  }
  .notice.low {
    inset: auto 0 4%;
  }
  @media (forced-colors: active) {
    .board {
      outline: 1px solid;
    }
    .grain {
      display: none;
    }
  }
`;var ws;function pt(){return(ws??=matchMedia("(prefers-reduced-motion: reduce)")).matches}R();var no=new Map,$n=0;function Ie(t,e,o,n){let i=no.get(t);if(i)return i;($n+=e*o)>6e6&&(no.clear(),$n=e*o);let s=new OffscreenCanvas(e,o);return n(s.getContext("2d")),no.set(t,i=s.transferToImageBitmap()),i}function pe(t,e,o,n){return Ie(t,e,o,i=>{let s=new ImageData(e,o),r=s.data;for(let a=0;a<o;a++)for(let c=0;c<e;c++)n(c,a,r,(a*e+c)*4);i.putImageData(s,0,0)})}var Sn={circle:"M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0",square:"M-22-22h44v44h-44z",triangle:"M0-31L27 16H-27z",cross:"M-20-20L20 20M20-20L-20 20"},Mn="M-11-11l22 22m0-22l-22 22",Tn={selected:"#2a6fd680",good:"#23753d",bad:"#b92b27"};function Le(t,e,o,n){t.beginPath(),t.arc(e,o,n,0,7),t.fill()}function Pn({stone:t,dead:e,text:o,mark:n,barred:i}){return(!t||!!e)&&!!(o||n||i)}function En(t,e,o){let{mark:n,text:i,owner:s}=e,r=e.ghost??(e.dead?void 0:e.stone),a=r==="black"?o.white:r?o.black:o.line;if(t.strokeStyle=t.fillStyle=a,t.lineWidth=6,e.dimmed&&(t.globalAlpha=.42),s&&r!==(s>0?"black":"white")){let c=n?6:4+13*Math.min(1,Math.abs(s));t.save(),t.fillStyle=s>0?o.black:o.white,t.strokeStyle=o.flat?o.line:"#0007",t.lineWidth=3,t.strokeRect(-c,-c,c*2,c*2),t.fillRect(-c,-c,c*2,c*2),t.restore()}else e.dead&&e.stone&&!n&&!i&&t.stroke(new Path2D(Mn));e.last&&e.stone&&(t.save(),t.strokeStyle=t.fillStyle=o.lastMove,n||i||s||e.dead?(t.beginPath(),t.arc(0,0,43,0,7),t.stroke()):Le(t,0,0,12.5),t.restore()),e.barred&&t.strokeRect(-16,-16,32,32),n==="good"||n==="bad"?(t.fillStyle=Tn[n],Le(t,0,0,i?42:31),t.strokeStyle=t.fillStyle="#fff",i||t.stroke(new Path2D(n==="good"?"M-14 1l9 10 19-21":Mn))):n==="selected"?(t.fillStyle=Tn[n],t.fillRect(-36,-36,72,72),t.fillStyle=a):n&&n in Sn&&t.stroke(new Path2D(Sn[n])),i&&(t.font=`600 ${i.length>2?40:r||n?50:60}px ${o.font}`,io(t,i.slice(0,8),0,0,84))}function io(t,e,o,n,i){t.textAlign="center",t.fillText(e,o,n+t.measureText("0").actualBoundingBoxAscent/2,i)}function An(t,e,o){for(let{from:n,to:i,arrow:s}of e){let r=Math.hypot(i.x-n.x,i.y-n.y)*100;t.save(),t.translate(i.x*100,i.y*100),t.rotate(Math.atan2(i.y-n.y,i.x-n.x)),t.strokeStyle=o.lastMove,t.lineWidth=10,t.stroke(new Path2D(`M${-r} 0H0${s?"M-30-20L0 0-30 20":""}`)),t.restore()}}var vs={shade:.8,gloss:[44,30],tint:[9,9,10],figure:(t,e,o,n)=>S(t*n+o,e*n)*.6+S(t*2+o,e*7)*.4},ys={shade:.33,gloss:[9,40],tint:[-11,-15,-24],figure(t,e,o,n){let i=Math.min(8+U(o,2)*12,n*.4),s=Math.hypot(t+3+U(o,3)*6,e)*i;return(.5+.5*Math.sin(s*4.4+S(s*.45,o)*5))**3*(.55+S(s*.6,e*.7+o)*.8)-.1}},ks={shade:.85,gloss:[36,16],tint:[27,28,31],figure(t,e,o,n){let i=Math.min(30,n*.75),s=Math.max(0,S(t*i*.55,e*i*.55+o)-.3);return S(t*i+o,e*i)*.9+S(t*3.5,e*3.5+o)*.4-s*5}},xs={shade:.33,gloss:[20,150],tint:[-36,-20,0],figure(t,e,o){let n=S(t*1.3+o,e*2.4);return Math.exp(-3.2*(e-.3+n*.7)**2)*(.62+n*.6)+S(t*3,e*9+o)*.12}},Cn={teahouse:{black:vs,white:ys},"moon-garden":{black:ks,white:xs}};var $s={black:5,white:17},Ss=.22;function ft(t,e){return Math.floor(U(e,5)*$s[t])}var On=(t,e,o,n)=>[n.theme,t,n[t],n.flat&&n.line,e,o].join();function De(t,e,o,n){let{theme:i,flat:s}=n,{shade:r,gloss:a,tint:c,figure:l}=Cn[i][t],d=e/2,u=Math.cos(o*2.4),p=Math.sin(o*2.4),h=i==="teahouse",f,m;return pe(On(t,e,o,n),e,e,(v,y,P,E)=>{let z=(v+.5)/d-1,N=(y+.5)/d-1,we=Math.sqrt(z*z+N*N);if(!(P[E+3]=C((1-we)*d+.4,0,1)*255))return;if(f??=Jt(n[t]),s)return P.set((we>.86?m??=Jt(n.line):f).slice(0,3),E);let ae=Math.min(we,1)**10,ce=.38+.56*ae,g=Math.sqrt(Math.max(0,1-(we*ce)**2)),k=-(.6*z+.8*N)*ce,Y=1-r*(1-C(k*.48+g*.94,0,1)),Ae=a[0]*Math.max(0,k*.24+g*.971)**a[1],Vi=l(z*u+N*p,N*u-z*p,o*13,d),Fi=Math.max(0,-k)*ae*26;for(let X=0;X<3;X++){let Zi=h?1-X*.36:.6+X*.25,Hi=f[X]+Vi*c[X];P[E+X]=Hi*Y+Ae*(h?1:.92+X*.1)+Fi*Zi}})}function Ms(t,e,{theme:o}){let n=o==="teahouse"?[52,24,2]:[20,18,40];return pe(o+t,e,e,(i,s,r,a)=>{let c=(l,d)=>{let[u,p]=[i+.5-e/2,s+.5-e/2],h=Math.hypot(u/t-l*.6,p/t-l);return 1/(1+Math.exp((h-.47)/d))};r.set(n,a),r[a+3]=c(.035,.014)*100+c(.1,.034)*112})}function mt(t,e,o,n){let i=Math.ceil(e*Ss),s=e+2*i;return Ie(`resting ${On(t,e,o,n)}`,s,s,r=>{n.flat||r.drawImage(Ms(e,s,n),0,0),r.drawImage(De(t,e,o,n),i,i)})}var gt=class{constructor(e,o,n,i,s){this.context=e,this.scene=o,this.layout=n,this.palette=i,this.step=s,this.stones={black:[],white:[]},this.thickness=Math.max(1,Math.round(devicePixelRatio*.55+s/70)),this.stars=Ft(o),this.diameter=Math.max(1,Math.floor((s*.985-this.thickness)/2)*2+this.thickness)}x(e){return this.snap(e+this.layout.originX)}y(e){return this.snap(e+this.layout.originY)}paint(e,o,n=0){let{context:i,palette:s,scene:r}=this;i.lineCap=i.lineJoin="round",this.paintGrid(e),r.hasRegion&&this.paintRegion(e);for(let a of e)(a.stone??a.ghost)&&this.paintStone(a,a===o?n:0),(a.mark||a.text||a.owner||a.last||a.barred||a.dead)&&this.at(a.x,a.y,()=>En(i,a,s));r.lines.length&&this.at(0,0,()=>An(i,r.lines,s))}snap(e){return Math.round(e*this.step-this.thickness/2)+this.thickness/2}at(e,o,n){this.context.save(),this.context.transform(this.step/100,0,0,this.step/100,this.x(e),this.y(o)),n(),this.context.restore()}paintStone({x:e,y:o,stone:n,ghost:i,text:s,dead:r,dimmed:a},c){let{context:l,diameter:d,palette:u}=this,p=i??n,h=ft(p,e*32+o),f=i??r??a,m=f?De(p,d,h,u):this.stones[p][h]??=mt(p,d,h,u),v=m.width*(1+c/7),y=P=>Math.round(P-v/2-c*this.step/20);f&&(l.globalAlpha=i&&s?.88:(i?.55:.4)+(p==="white"?.2:0)),l.drawImage(m,y(this.x(e)),y(this.y(o)),v,v),f&&(l.globalAlpha=1)}paintGrid(e){let{context:o,scene:n,step:i,thickness:s,layout:r}=this,{left:a,top:c,right:l,bottom:d,width:u,height:p}=n,h=i>22*s?Math.ceil(s/2):0,f=(g,k)=>g-s/2-(k?0:h),m=(g,k)=>g+s/2+(k?h:0),v=(g,k)=>[f(this.x(g),g),m(this.x(k),k===u-1)],y=(g,k)=>[f(this.y(g),g),m(this.y(k),k===p-1)],P=new Path2D,E=([g,k],[Y,Ae])=>P.rect(g,Y,k-g,Ae-Y),z=new Set(e.map(({x:g})=>g)),N=new Set(e.map(({y:g})=>g)),we=[N.has(c),z.has(l),N.has(d),z.has(a)].map((g,k)=>g&&r.lettered[k]),ae=(g,k,Y,Ae)=>{we[g]&&this.paintLetters(k,Y,Ae)},ce=(.5+r.letterSize*.8)*i;o.fillStyle=this.palette.line,o.globalAlpha=this.palette.flat?1:.78;for(let g of z){E(v(g,g),y(Math.max(0,c-.56),Math.min(p-1,d+.56)));let k=D(g,0,n).charAt(0);ae(0,k,this.x(g),this.y(c)-ce),ae(2,k,this.x(g),this.y(d)+ce)}for(let g of N)E(v(Math.max(0,a-.56),Math.min(u-1,l+.56)),y(g,g)),ae(3,`${p-g}`,this.x(a)-ce,this.y(g)),ae(1,`${p-g}`,this.x(l)+ce,this.y(g));o.fill(P),o.globalAlpha=1;for(let{point:g,x:k,y:Y}of e)this.stars.includes(g)&&Le(o,this.x(k),this.y(Y),i*.06+s);o.globalCompositeOperation="destination-out";for(let g of e.filter(Pn))Le(o,this.x(g.x),this.y(g.y),i*(g.text?.42:g.mark?.3:.2));o.globalCompositeOperation="source-over"}paintLetters(e,o,n){let{line:i,font:s}=this.palette,r=this.layout.letterSize*this.step,a=Math.ceil(r),c=Ie([e,r,i,s].join(),2*a,2*a,l=>{l.font=`500 ${r}px ${s}`,l.fillStyle=i,io(l,e,a,a)});this.context.drawImage(c,Math.round(o)-a,Math.round(n)-a)}paintRegion(e){let{context:o,step:n,layout:i}=this,s=new Path2D,r=a=>Math.round(a*n);for(let{x:a,y:c}of e.filter(l=>l.inRegion)){let[l,d]=[a+i.originX-.5,c+i.originY-.5];s.rect(r(l),r(d),r(l+1)-r(l),r(d+1)-r(d))}o.globalCompositeOperation="destination-over",o.fillStyle=this.palette.flat?"#8888":"#fffbe85c",o.fill(s),s.rect(0,0,r(i.width)+1,r(i.height)+1),o.fillStyle="#3a1c081c",o.fill(s,"evenodd"),o.globalCompositeOperation="source-over"}};var bt=1400,xe=64,Ts={teahouse:{rings:118,contrast:1,dark:[150,78,14],light:[255,232,170]},"moon-garden":{rings:92,contrast:.9,dark:[146,98,66],light:[255,246,230]}};function Rn(t){let{rings:e,contrast:o,dark:n,light:i}=Ts[t];return pe(t,bt,xe,(s,r,a,c)=>{let l=r/xe,d=s/bt+S(s/420,l*1.7+e)*.011,u=d*e+S(d*6,e)*8+S(d*37,3)*1.3,p=u-Math.floor(u),h=Math.min(p**3*1.5,(1-p)*4),f=.62+S(Math.floor(u),l*2.5),m=S(d*9,l*.8+7)*.17+S(d*41,l*1.5)*.07,v=S(s*.8,r*.7)*.075,y=(h*f*.33+m+v-.04)*o,P=y>0?n:i;for(let E=0;E<3;E++)a[c+E]=P[E];a[c+3]=Math.abs(y)*(y>0?255:420)})}var Ps=4096,Es=12,As=.9,In=[-1,0,1],Ln=170;function Dn(t,e){let o=Object.assign(document.createElement("canvas"),{className:t,width:0,height:0});return o.setAttribute("part",e),o}var wt=class{constructor(e){this.wood=Dn("grain","grain"),this.stones=Dn("painted","stones"),this.zoom=1,this.onZoom=()=>{clearTimeout(this.zoomTimer),this.zoomTimer=setTimeout(()=>{let{top:o,bottom:n}=this.stones.getBoundingClientRect();this.zoom=n>0&&o<innerHeight?C(visualViewport.scale,1,4):1,this.refresh(!0)},150)},this.settle=()=>{let{landing:o,shown:n}=this,i=A(n.scene,o?.point);o&&performance.now()-o.since<Ln?requestAnimationFrame(this.settle):this.landing=void 0,this.paintAround(i)},e.addController(this);for(let o of["transitionend","contextrestored"])this.stones.addEventListener(o,()=>this.refresh())}hostConnected(){this.observer=new ResizeObserver(([e])=>{this.box=e,this.refresh(!0)});try{this.observer.observe(this.stones,{box:"device-pixel-content-box"})}catch{this.observer.observe(this.stones)}visualViewport?.addEventListener("resize",this.onZoom)}hostDisconnected(){this.observer?.disconnect(),visualViewport?.removeEventListener("resize",this.onZoom)}show(e,o,n,i,s){let r=JSON.stringify([e.shape,e.lines,e.hasRegion,o.margins]),a=this.shown;this.shown={scene:e,layout:o,theme:n,key:r};let c=A(e,this.landing?.point);if(s&&!pt()&&(this.landing||requestAnimationFrame(this.settle),this.landing={point:s,since:performance.now()}),n!==a?.theme)this.refresh();else if(r!==a.key||i.length>Es)this.paintAll();else for(let l of new Set([...i,c]))this.paintAround(l)}refresh(e=!1){let{box:o,shown:n,stones:i,wood:s}=this;if(!o?.contentRect.width||!n||!i.isConnected)return this.palette=void 0;let{width:r,height:a}=o.contentRect,c=o.devicePixelContentBoxSize?.[0],d=c&&Math.abs(c.inlineSize-r*devicePixelRatio)<2?[c.inlineSize,c.blockSize]:[r,a].map(m=>m*devicePixelRatio),u=Math.min(this.zoom,Ps/Math.max(...d)),[p,h]=d.map(m=>Math.ceil(m*u-.5)||1);if(e&&this.palette?.theme===n.theme&&i.width===p&&i.height===h)return;this.palette=ct(i,n.theme),Object.assign(i,{width:p,height:h});let f=C(r*2,600,bt);Object.assign(s,{width:Math.min(p,f),height:xe}),s.getContext("2d").drawImage(Rn(n.theme),0,0,f,xe,0,0,s.width,xe),this.paintAll()}paintAll(){let{shown:e,palette:o,stones:n}=this;if(!e||!o)return;let{scene:i,layout:s}=e;this.painter=new gt(n.getContext("2d"),i,s,o,n.width/s.width),this.paintArea(i.spots,0,0,n.width,n.height)}paintAround(e){let{painter:o,shown:n}=this;if(!o||!e)return;let i=In.flatMap(c=>In.flatMap(l=>ue(n.scene,e.x+l,e.y+c)??[])),s=Math.ceil(o.step*As),[r,a]=[Math.round(o.x(e.x))-s,Math.round(o.y(e.y))-s];this.paintArea(i,r,a,s*2,s*2)}paintArea(e,...o){let{painter:n,shown:i,stones:s,landing:r}=this,a=s.getContext("2d"),c=r?Math.max(0,1-(performance.now()-r.since)/Ln)**2:0;a.save(),a.beginPath(),a.rect(...o),a.clip(),a.clearRect(...o),n.paint(e,A(i.scene,r?.point),c),a.restore()}};var $e=(t,e,o)=>`${t} ${t===1?e:o}`,Cs={board:t=>`Go board, ${t}`,keys:"Move with the arrows or type a point. Enter plays. A question mark tells a chain's liberties.",side:{black:"Black",white:"White"},black:"black",white:"white",empty:"empty",last:"last move",dead:"dead",inRegion:"in the region",proposed:t=>`proposed ${t}`,territory:t=>`territory of ${t}`,marks:{circle:"circle",square:"square",triangle:"triangle",cross:"cross",selected:"selected",good:"good",bad:"bad"},stones:t=>$e(t,"stone","stones"),liberties:t=>$e(t,"liberty","liberties"),passes:t=>`${t} passes.`,captures:t=>`Captures ${$e(t,"stone","stones")}.`,atari:(t,e,o)=>`${t} is in atari at ${e}, ${o}.`,noSuchPoint:t=>`There is no point ${t}.`,refusals:{occupied:"That point is occupied.",suicide:"Suicide: the stone would have no liberty.",ko:"Ko: that would repeat an earlier position."},tapAgain:"Tap again to place the stone.",badSize:"A board has 1 to 25 lines each way.",noViewer:"The record could not be loaded."},Os={board:t=>`Go-Brett, ${t}`,keys:"Pfeiltasten bewegen, oder tippe einen Punkt ein. Enter setzt. Ein Fragezeichen nennt die Freiheiten einer Kette.",side:{black:"Schwarz",white:"Wei\xDF"},black:"schwarz",white:"wei\xDF",empty:"leer",last:"letzter Zug",dead:"tot",inRegion:"im Bereich",proposed:t=>`Vorschlag ${t}`,territory:t=>`Gebiet von ${t}`,marks:{circle:"Kreis",square:"Quadrat",triangle:"Dreieck",cross:"Kreuz",selected:"ausgew\xE4hlt",good:"gut",bad:"schlecht"},stones:t=>$e(t,"Stein","Steine"),liberties:t=>$e(t,"Freiheit","Freiheiten"),passes:t=>`${t} passt.`,captures:t=>`Schl\xE4gt ${$e(t,"Stein","Steine")}.`,atari:(t,e,o)=>`${t} steht bei ${e} im Atari, ${o}.`,noSuchPoint:t=>`Den Punkt ${t} gibt es nicht.`,refusals:{occupied:"Dieser Punkt ist besetzt.",suicide:"Selbstmord: Der Stein h\xE4tte keine Freiheit.",ko:"Ko: Das w\xFCrde eine fr\xFChere Stellung wiederholen."},tapAgain:"Tippe noch einmal, um zu setzen.",badSize:"Ein Brett hat 1 bis 25 Linien je Richtung.",noViewer:"Die Partie konnte nicht geladen werden."},zn={en:Cs,de:Os};var Se=function(t,e,o,n){var i=arguments.length,s=i<3?e:n===null?n=Object.getOwnPropertyDescriptor(e,o):n,r;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")s=Reflect.decorate(t,e,o,n);else for(var a=t.length-1;a>=0;a--)(r=t[a])&&(s=(i<3?r(s):i>3?r(e,o,s):r(e,o))||s);return i>3&&s&&Object.defineProperty(e,o,s),s},Rs=3500,Is=9,vt;function Ls(){return vt??=import("left-out"),vt.catch(()=>vt=void 0),vt}var W=class extends ${static{this.styles=[$.styles,lt,xn]}constructor(){super(),this.own=B.start(),this.notice="",this.localizer=new oe(this,zn),this.announcer=new ke,this.surface=new wt(this),this.grid=new ut,this.knowsSecondTap=!1;let e={scene:()=>this.scene,choose:o=>this.choose(o)};vn(this.grid,{...e,leaves:({key:o,shiftKey:n},i)=>!n&&(this.viewer?.hasMoves?i||!this.interactive:this.stepping&&i&&!/Up|Down/.test(o)),tellLiberties:o=>this.notify(gn(o,this.diagram.position,this.localizer.text)),showTyped:(o,n)=>n?this.notify(this.localizer.text.noSuchPoint(o)):this.showNotice(o)}),kn(this.grid,{...e,needsSecondTap:()=>this.needsSecondTap,aimed:()=>this.aimed,aim:o=>this.aimed=o,hover:o=>this.hovered=this.interactive?o:void 0,magnify:o=>{this.finger=o,this.knowsSecondTap||this.showNotice(!o&&this.aimed?this.localizer.text.tapAgain:"")}})}get shownGame(){return this.game??this.viewer?.step?.game??this.own}notify(e){this.showNotice(e),this.announcer.say(e)}pointRect(e){return this.grid.cell(e)?.getBoundingClientRect()}focus(e){this.grid.cell(this.grid.cursor?.point)?.focus(e)}get side(){return this.toPlay??this.shownGame.toPlay}get isBlank(){return!(this.game??this.position??this.viewer?.step)&&!!(this.src||this.sgf||this.failure)}get needsSecondTap(){let{left:e,top:o,right:n,bottom:i}=this.scene;return this.interactive&&!this.marking&&Math.max(n-e,i-o)>=Is}async getUpdateComplete(){return await super.getUpdateComplete(),await this.viewerLoading,super.getUpdateComplete()}willUpdate(e){if(e.has("size")&&(this.size||this.hasUpdated)){let o=hn(this.size);this.own=o??B.start(),this.failure=void 0,o||this.fail("badSize","bad-size")}(this.src||this.sgf)&&(this.viewerLoading??=Ls().then(({Viewer:o})=>{this.viewer=new o(this,this.announcer)},()=>this.fail("noViewer","unreachable")))}update(e){let o=this.diagram,n=un(this,this.shownGame,this.viewer?.markup);this.diagram=this.isBlank?void 0:n;let i=o&&!o.position.equals(n.position);i&&!e.has("notice")&&(this.notice=""),(i||!this.interactive||this.marking)&&(this.aimed=void 0);let s=this.interactive&&!this.marking&&(this.aimed??this.hovered);this.scene=pn(n,s?{color:this.side,point:s}:void 0),this.layout=yn(this.scene,this.showsCoordinates);let{previous:r,captured:a}=this.shownGame,c=n.lastMove,l=c&&i&&r?.position.equals(o.position);this.landed=l?c.point:void 0;let d=c?.point!==o?.lastMove?.point||c?.color!==o?.lastMove?.color;o&&c&&(i||d)&&this.tell(c,l?a.length:void 0),super.update(e)}render(){let{text:e}=this.localizer,o=this.isBlank?"blank":this.needsSecondTap?"playable aiming":this.interactive?"playable":"";return so`<div class="frame" @keydown=${this.viewer?.onKey}>
      <div class="board ${o}" part="board">
        ${this.surface.wood} ${this.surface.stones}${this.grid.element}${this.loupe?.element}
        ${this.notice?this.renderNotice():Nn}
      </div>
      ${this.failure?so`<p class="message error" part="message" role="alert">${e[this.failure]}</p>`:Nn}
      ${this.viewer?.render()}${this.announcer.region}
    </div>`}renderNotice(){let{y:e}=A(this.scene,this.aimed)??this.grid.cursor??{y:0},o=e*2<this.scene.top+this.scene.bottom?"low":"";return so`<p class="notice ${o}" part="notice" aria-hidden="true">${this.notice}</p>`}updated(){let{scene:e,layout:o,grid:n,surface:i}=this,{text:s}=this.localizer;if(n.element.parentElement.style.aspectRatio=`${o.width}/${o.height}`,n.element.setAttribute("aria-label",s.board(`${e.width}\xD7${e.height}`)),n.element.setAttribute("aria-description",this.viewer?.hasMoves&&!this.interactive?this.viewer.keys:s.keys),n.element.setAttribute("aria-readonly",`${!this.interactive}`),this.isBlank)return n.clear();i.show(e,o,this.activeTheme,n.show(e,o,s),this.landed),this.magnify()}magnify(){let{loupe:e,finger:o,scene:n,surface:i}=this;this.needsSecondTap&&(o||navigator.maxTouchPoints)&&(this.loupeLoading??=import("left-out").then(({Loupe:r})=>{this.loupe=new r(this),this.requestUpdate()},()=>{}));let s=o&&A(n,this.aimed);e?.follow(s&&o),s&&i.palette&&e?.paint(n,this.layout,i.palette,s)}choose(e){if(this.knowsSecondTap||=!!this.aimed,this.aimed=void 0,this.notice="",!this.interactive)return;let o={color:this.side,point:e};if(this.game??this.position)return void I(this,"go-move",o);let n=this.shownGame,i=n.refusal(e,o.color);if(i)return this.notify(this.localizer.text.refusals[i]);I(this,"go-move",o,!0)&&!this.viewer?.play(o)&&(this.own=n.play(e,o.color))}tell(e,o){this.quiet||(this.announcer.say(mn(e,this.shownGame.position,o??0,this.localizer.text)),o!==void 0&&this.sounds?.play("stone"),o&&this.sounds?.play("capture",o))}showNotice(e){this.notice=e,clearTimeout(this.noticeTimer),this.noticeTimer=setTimeout(()=>this.notice="",Rs)}fail(e,o){this.failure=e,I(this,"go-error",{code:o,message:this.localizer.text[e]})}};Se([Me()],W.prototype,"own",void 0);Se([Me()],W.prototype,"failure",void 0);Se([Me()],W.prototype,"notice",void 0);Se([Me()],W.prototype,"hovered",void 0);Se([Me()],W.prototype,"aimed",void 0);Se([Me()],W.prototype,"finger",void 0);J("go-board",W);import{css as Us}from"lit";import{property as Gs}from"lit/decorators.js";import{css as Ds,html as zs}from"lit";var Ns=512,js=Ds`
  :host {
    flex: none;
    aspect-ratio: 1;
  }
  canvas {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
  }
`,ne=class extends _{constructor(){super(...arguments),this.diameter=0}static{this.styles=[dt,lt,js]}connectedCallback(){super.connectedCallback(),this.observer=new ResizeObserver(([e])=>{this.diameter=Math.min(Ns,Math.round(e.contentRect.width*devicePixelRatio)),this.updated()}),this.observer.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.observer?.disconnect()}render(){return zs`<canvas
      class="painted"
      width="1"
      height="1"
      aria-hidden="true"
      @transitionend=${this.updated}
    ></canvas>`}updated(){let{diameter:e}=this,o=this.renderRoot.querySelector("canvas");if(!o||!e||!this.isConnected)return;let n=ct(o,this.activeTheme);this.paint(Object.assign(o,{width:e,height:e}).getContext("2d"),n)}};var _s=function(t,e,o,n){var i=arguments.length,s=i<3?e:n===null?n=Object.getOwnPropertyDescriptor(e,o):n,r;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")s=Reflect.decorate(t,e,o,n);else for(var a=t.length-1;a>=0;a--)(r=t[a])&&(s=(i<3?r(s):i>3?r(e,o,s):r(e,o))||s);return i>3&&s&&Object.defineProperty(e,o,s),s},Bs=Us`
  :host {
    display: inline-block;
    width: 1em;
    vertical-align: -0.125em;
  }
  canvas {
    box-shadow:
      0 0 0 0.5px #8886,
      0.5px 1px 2px #0007;
  }
`,ze=class extends ne{constructor(){super(...arguments),this.color="black"}static{this.styles=[ne.styles,Bs]}paint(e,o){let n=this.color==="white"?"white":"black";e.drawImage(De(n,e.canvas.width,1,o),0,0)}};_s([Gs()],ze.prototype,"color",void 0);J("go-stone",ze);import{html as ya}from"lit";import{property as K,state as ka}from"lit/decorators.js";import{ContextProvider as ro}from"@lit/context";import{css as Ws}from"lit";var jn=Ws`
  @layer controls {
    /* An element brings its own paper, as the page around it may be of any colour. */
    .frame {
      position: relative;
      padding: var(--go-frame-padding, clamp(6px, 2%, 16px));
      border-radius: var(--go-radius);
      background: var(--go-frame-background, var(--go-background));
    }
    go-board {
      width: auto;
    }
    h1,
    h2,
    h3,
    .heading {
      margin: 0;
      font-family: var(--go-heading-font);
      font-weight: 600;
      line-height: 1.2;
    }
    a {
      color: var(--go-accent);
    }
    .stack {
      display: grid;
      align-content: start;
      gap: 0.75em;
    }
    .message.good {
      border-color: var(--go-good);
    }
    button.danger {
      color: var(--go-danger);
    }
    progress {
      width: 100%;
      height: 6px;
      overflow: hidden;
      border: 0;
      border-radius: 3px;
      background: var(--go-sunken);
      color: var(--go-accent);
      appearance: none;
    }
    ::-webkit-progress-bar {
      background: none;
    }
    ::-webkit-progress-value {
      background: currentColor;
    }
    ::-moz-progress-bar {
      background: currentColor;
    }
  }
  @media (forced-colors: active) {
    button:is([aria-pressed="true"], [aria-current="true"]):not(:focus-visible) {
      outline: 2px solid Highlight;
      outline-offset: -3px;
    }
    progress {
      background: GrayText;
      color: Highlight;
      forced-color-adjust: none;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    ::-webkit-progress-value {
      transition: width 0.3s linear;
    }
  }
`;import{css as qs}from"lit";var _n=qs`
  ${ht}
  @layer controls {
    button,
    select,
    .button {
      min-width: 44px;
      min-height: 44px;
      padding: 0 1em;
      border: 1px solid var(--go-border);
      border-radius: var(--go-radius);
      background: var(--go-surface);
      color: var(--go-text);
      font: inherit;
      font-weight: 500;
      cursor: pointer;
      touch-action: manipulation;
    }
    button,
    .button {
      display: inline-flex;
      align-items: center;
      justify-content: center;
      gap: 0.5em;
      text-decoration: none;
      transition: background-color 0.15s;
    }
    @media (hover: hover) {
      button:hover,
      .button:hover {
        background: var(--go-sunken);
      }
    }
    button:is(:disabled, [aria-disabled="true"]) {
      opacity: 0.45;
      pointer-events: none;
    }
    button.quiet {
      border-color: transparent;
      background: none;
    }
    button.icon {
      padding: 0;
    }
    button[aria-pressed="true"] {
      border-color: var(--go-accent);
      box-shadow: inset 0 0 0 1px var(--go-accent);
    }
    :is(button, .button).primary {
      border-color: transparent;
      background: var(--go-accent);
      color: var(--go-on-accent);
    }
    svg.icon {
      flex: none;
      width: 1.25em;
      height: 1.25em;
      fill: none;
      stroke: currentColor;
      stroke-width: 2;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .row {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.5em;
    }
    .muted {
      color: var(--go-muted);
    }
  }
`;var Ne=class extends _{constructor(){super(...arguments),this.innerTheme=new ro(this,{context:st}),this.innerCoordinates=new ro(this,{context:at}),this.innerLanguage=new ro(this,{context:rt}),this.spoken=new oe(this,{en:void 0,de:void 0})}static{this.styles=[_.styles,_n,jn]}update(e){this.innerTheme.setValue(this.activeTheme),this.innerCoordinates.setValue(this.showsCoordinates),this.innerLanguage.setValue(this.spoken.language),super.update(e)}};import{html as ia}from"lit";yt();var fe=t=>`${t} ${t===1?"point":"points"}`,je=t=>t===1?"einem Punkt":`${t.toLocaleString("de")} Punkten`,Un=t=>t===1?"einen Punkt":`${t} Punkte`,Vs={locale:"en",colors:{black:"Black",white:"White"},levels:{beginner:"Beginner",easy:"Easy",medium:"Medium",strong:"Strong"},you:"You",computer:"Computer",theComputer:"The computer",komi:t=>`komi ${t}`,handicap:t=>`handicap ${t}`,captured:t=>`${t} captured`,loading:"Loading the game\u2026",yourTurn:"Your turn",toPlay:t=>`${t} to play`,thinking:"The computer is thinking\u2026",thinkingBar:"Thinking",firstMove:"Place a stone where two lines cross.",passed:t=>`${t} passed.`,youPassed:"You passed.",passToEnd:"A second pass ends the game.",passReason:t=>`The computer passed: it sees nothing left to gain, and ${t===0?"thinks the game is close":`thinks it is ${t>0?"ahead":"behind"} by about ${fe(Math.abs(t))}`}.`,resignReason:(t,e)=>`It ${t>0?`thinks it is behind by about ${fe(t)}, and `:""}puts its chance at ${e||"under 1"}%.`,undone:t=>t===1?"One move was taken back.":`${t} moves were taken back.`,movesLeft:t=>`Moves left until the count, with no Resume: ${t}. Capture dead stones now.`,engineFailed:"The computer could not be started. Your game is kept.",retry:"Try again",pass:"Pass",undo:"Undo",resign:"Resign",cancel:"Cancel",askResign:"Resign this game?",askWhoResigns:"Who resigns?",resigns:t=>`${t} resigns`,askPass:"Stones that you marked dead still stand. In a strict count they live, so capture them first. Pass anyway?",passAnyway:"Pass anyway",showTerritory:"Show territory",estimating:"Estimating\u2026",noEstimate:"The estimate is not available.",estimate:(t,e)=>e?`${t} leads by about ${fe(e)}.`:"The score is about even.",chance:(t,e)=>`Chance of winning: ${t} ${e}%.`,enclosed:(t,e)=>`Enclosed territory: Black ${t}, White ${e}. A rated game has no estimate.`,moves:"Moves",passInList:"Pass",noMoves:"No moves yet",steps:{first:"To the start",previous:"Previous move",next:"Next move",last:"Latest move"},lookingBack:(t,e)=>`Move ${t} of ${e}`,backToGame:"Back to the game"},Fs={locale:"de",colors:{black:"Schwarz",white:"Wei\xDF"},levels:{beginner:"Anf\xE4nger",easy:"Leicht",medium:"Mittel",strong:"Stark"},you:"Du",computer:"Computer",theComputer:"Der Computer",komi:t=>`Komi ${t.toLocaleString("de")}`,handicap:t=>`Vorgabe ${t}`,captured:t=>`${t} gefangen`,loading:"Die Partie wird geladen \u2026",yourTurn:"Du bist dran",toPlay:t=>`${t} ist dran`,thinking:"Der Computer denkt nach \u2026",thinkingBar:"Denkt nach",firstMove:"Setze einen Stein auf einen Schnittpunkt.",passed:t=>`${t} hat gepasst.`,youPassed:"Du hast gepasst.",passToEnd:"Ein zweites Passen beendet die Partie.",passReason:t=>`Der Computer hat gepasst: Er sieht nichts mehr zu holen und ${t===0?"h\xE4lt die Partie f\xFCr knapp":`sch\xE4tzt seinen ${t>0?"Vorsprung":"R\xFCckstand"} auf ${Un(Math.abs(t))}`}.`,resignReason:(t,e)=>`Er sch\xE4tzt ${t>0?`seinen R\xFCckstand auf ${Un(t)} und `:""}seine Chance auf ${e||"unter 1"} %.`,undone:t=>t===1?"Ein Zug wurde zur\xFCckgenommen.":`${t} Z\xFCge wurden zur\xFCckgenommen.`,movesLeft:t=>`Z\xFCge bis zur Z\xE4hlung, ohne Weiterspielen: ${t}. Schlage tote Steine jetzt.`,engineFailed:"Der Computer lie\xDF sich nicht starten. Deine Partie bleibt erhalten.",retry:"Noch einmal versuchen",pass:"Passen",undo:"Zug zur\xFCck",resign:"Aufgeben",cancel:"Abbrechen",askResign:"Diese Partie aufgeben?",askWhoResigns:"Wer gibt auf?",resigns:t=>`${t} gibt auf`,askPass:"Steine, die du als tot markiert hast, stehen noch. Bei strenger Z\xE4hlung leben sie, also schlage sie zuerst. Trotzdem passen?",passAnyway:"Trotzdem passen",showTerritory:"Gebiet zeigen",estimating:"Wird gesch\xE4tzt \u2026",noEstimate:"Die Sch\xE4tzung ist nicht verf\xFCgbar.",estimate:(t,e)=>e?`${t} f\xFChrt mit etwa ${je(e)}.`:"Es steht etwa gleich.",chance:(t,e)=>`Gewinnchance: ${t} ${e} %.`,enclosed:(t,e)=>`Umschlossenes Gebiet: Schwarz ${t}, Wei\xDF ${e}. In gewerteten Partien wird nicht gesch\xE4tzt.`,moves:"Z\xFCge",passInList:"Pass",noMoves:"Noch keine Z\xFCge",steps:{first:"Zum Anfang",previous:"Voriger Zug",next:"N\xE4chster Zug",last:"Letzter Zug"},lookingBack:(t,e)=>`Zug ${t} von ${e}`,backToGame:"Zur\xFCck zur Partie"},ao={en:Vs,de:Fs};var Zs={proposing:"Looking for dead stones\u2026",marking:"Which stones are dead?",markingWatched:"The players mark the dead stones",markingHelp:"Select a group to mark it dead or alive. If all is right, press Count.",flipped:(t,e,o)=>`${t===1?`The stone at ${e} is`:`The ${t} stones at ${e} are`} marked ${o?"dead":"alive"}.`,confirmed:t=>`${t} has pressed Count.`,waiting:t=>`${t} is checking the marking`,count:"Count",countAs:t=>`Count: ${t}`,resume:"Resume",strictCount:"Strict count",askStrict:"Count every stone on the board as alive?",strictWarning:"Play was resumed. If you disagree again, every stone on the board lives: capture dead stones first.",strictWatched:"Play was resumed. Without agreement, every stone on the board will live.",strictNow:"Without agreement the count is strict: every stone on the board lives.",noAgreement:"Without agreement",within:"in",objects:"The computer objects",objectsAlive:t=>`It believes that its group at ${t} is alive.`,objectsDead:t=>`It believes that your group at ${t} is dead.`,objectionChoice:"Play on to settle it, or take its proposal.",objectionLastChoice:"Take its proposal, or count every stone as alive.",takeProposal:"Take its proposal",score:{stones:"Stones",territory:"Territory",komi:"Komi",total:"Total",title:"Score"},leads:(t,e)=>`${t} leads by ${fe(e)}.`,wouldWin:(t,e)=>`${t} wins by ${fe(e)}.`,even:"The score is even.",youWin:"You win",wins:t=>`${t} wins`,draw:"A draw",aborted:"Game aborted",noResult:"Both agreed to end it with no result.",stakesBack:"The stakes go back.",byPoints:t=>`By ${fe(t)}.`,lost:{resignation:t=>`${t??"You"} resigned.`,time:t=>`${t??"You"} ran out of time.`,left:t=>`${t??"You"} left the game.`},basis:{agreed:"",fallback:"There was no agreement, so the stones that both devices called dead were taken off.",strict:"The count was strict: every stone on the board lived."},tooShort:"The game was too short to count: no points, Elo or Taler move.",review:"Review",newGame:"New game",download:"Download SGF"},Hs={proposing:"Tote Steine werden gesucht \u2026",marking:"Welche Steine sind tot?",markingWatched:"Die toten Steine werden markiert",markingHelp:"W\xE4hle eine Gruppe, um sie als tot oder lebendig zu markieren. Stimmt alles, dr\xFCcke Z\xE4hlen.",flipped:(t,e,o)=>`${t===1?`Der Stein auf ${e} ist`:`Die ${t} Steine bei ${e} sind`} als ${o?"tot":"lebendig"} markiert.`,confirmed:t=>`${t} hat Z\xE4hlen gedr\xFCckt.`,waiting:t=>`${t} pr\xFCft die Markierung`,count:"Z\xE4hlen",countAs:t=>`Z\xE4hlen: ${t}`,resume:"Weiterspielen",strictCount:"Streng z\xE4hlen",askStrict:"Jeden Stein auf dem Brett als lebendig z\xE4hlen?",strictWarning:"Es wird weitergespielt. Einigt ihr euch wieder nicht, lebt jeder Stein auf dem Brett: Schlage tote Steine vorher.",strictWatched:"Es wird weitergespielt. Ohne Einigung lebt am Ende jeder Stein auf dem Brett.",strictNow:"Ohne Einigung wird streng gez\xE4hlt: Jeder Stein auf dem Brett lebt.",noAgreement:"Ohne Einigung",within:"in",objects:"Der Computer widerspricht",objectsAlive:t=>`Er h\xE4lt seine Gruppe bei ${t} f\xFCr lebendig.`,objectsDead:t=>`Er h\xE4lt deine Gruppe bei ${t} f\xFCr tot.`,objectionChoice:"Spiele weiter, um es zu kl\xE4ren, oder nimm seinen Vorschlag an.",objectionLastChoice:"Nimm seinen Vorschlag an, oder z\xE4hle jeden Stein als lebendig.",takeProposal:"Vorschlag annehmen",score:{stones:"Steine",territory:"Gebiet",komi:"Komi",total:"Summe",title:"Punktestand"},leads:(t,e)=>`${t} f\xFChrt mit ${je(e)}.`,wouldWin:(t,e)=>`${t} gewinnt mit ${je(e)}.`,even:"Es steht gleich.",youWin:"Du gewinnst",wins:t=>`${t} gewinnt`,draw:"Unentschieden",aborted:"Partie abgebrochen",noResult:"Beide waren einverstanden, sie ohne Ergebnis zu beenden.",stakesBack:"Die Eins\xE4tze gehen zur\xFCck.",byPoints:t=>`Mit ${je(t)}.`,lost:{resignation:t=>t?`${t} hat aufgegeben.`:"Du hast aufgegeben.",time:t=>t?`${t} hat die Zeit \xFCberschritten.`:"Deine Zeit ist abgelaufen.",left:t=>t?`${t} hat die Partie verlassen.`:"Du hast die Partie verlassen."},basis:{agreed:"",fallback:"Es gab keine Einigung. Entfernt wurden die Steine, die beide Ger\xE4te f\xFCr tot hielten.",strict:"Es wurde streng gez\xE4hlt: Jeder Stein auf dem Brett lebte."},tooShort:"Die Partie war zu kurz, um zu z\xE4hlen: Punkte, Elo und Taler bleiben, wie sie sind.",review:"Nachbetrachtung",newGame:"Neue Partie",download:"SGF herunterladen"},co={en:Zs,de:Hs};var Ks={problems:{"bad-size":"The size must be a whole number from 5 to 19.","bad-opponent":"The opponent must be beginner, easy, medium or strong.","bad-color":"The color must be black or white.","bad-handicap":"The handicap must be 0, or 2 to 9 stones (fewer on small boards: 5 on 9\xD79).","bad-komi":"Komi must be in whole or half points, 150 at most.","bad-address":"This is not the address of a game. It should end in /game/ and an ID.","not-loaded":"The game could not be loaded. Check the connection and reload the page.",unreadable:"This game is damaged and cannot be shown.",newer:"This game comes from a newer version. Reload the page to see it.","not-found":"There is no game at this address.","not-started":"This game has not begun yet.","no-featured":"No game has been played yet. The first will appear here.",unreachable:"The site with this game cannot be reached. Trying again\u2026"},refusals:{occupied:"There is already a stone.",suicide:"Suicide: that stone would have no liberty.",ko:"Ko: that would repeat an earlier position. Play elsewhere first.","not-your-turn":"It is not your turn.",stale:"The board has just changed. Look again.","too-late":"The time is up.","too-early":"One moment: the dead stones are still being found.",finished:"The game is over.","nothing-to-undo":"You have no move to take back.","no-offer":"That offer has lapsed.","already-offered":"You can offer that again after the next move.","no-stone":"Select a stone to mark its group.","pass-alive":"That group can never be captured, so it cannot be marked dead.","too-many-offers":"This game has had too many offers.","too-many-flips":"You have changed the marking too often.","no-resume":"Play cannot be resumed again.","too-large":"That message is too long.","too-fast":"That was too fast. Wait a moment.",blocked:"This player cannot be challenged.","not-loaded":"That could not be loaded. Check the connection.",offline:"There is no connection, so nothing was sent."},refused:"That is not possible now."},Ys={problems:{"bad-size":"Die Gr\xF6\xDFe (size) muss eine ganze Zahl von 5 bis 19 sein.","bad-opponent":"Der Gegner (opponent) muss beginner, easy, medium oder strong sein.","bad-color":"Die Farbe (color) muss black oder white sein.","bad-handicap":"Die Vorgabe muss 0 oder 2 bis 9 Steine sein (auf kleinen Brettern weniger: 5 auf 9\xD79).","bad-komi":"Das Komi muss aus ganzen oder halben Punkten bestehen, h\xF6chstens 150.","bad-address":"Das ist keine Adresse einer Partie. Sie endet auf /game/ und eine ID.","not-loaded":"Die Partie lie\xDF sich nicht laden. Pr\xFCfe die Verbindung und lade die Seite neu.",unreadable:"Diese Partie ist besch\xE4digt und l\xE4sst sich nicht anzeigen.",newer:"Diese Partie stammt aus einer neueren Version. Lade die Seite neu, um sie zu sehen.","not-found":"Unter dieser Adresse gibt es keine Partie.","not-started":"Diese Partie hat noch nicht begonnen.","no-featured":"Es wurde noch keine Partie gespielt. Die erste erscheint hier.",unreachable:"Die Seite mit dieser Partie ist nicht erreichbar. Neuer Versuch l\xE4uft \u2026"},refusals:{occupied:"Dort liegt schon ein Stein.",suicide:"Selbstmord: Der Stein h\xE4tte keine Freiheit.",ko:"Ko: Das w\xFCrde eine fr\xFChere Stellung wiederholen. Spiele erst woanders.","not-your-turn":"Du bist nicht dran.",stale:"Das Brett hat sich gerade ge\xE4ndert. Sieh noch einmal hin.","too-late":"Die Zeit ist um.","too-early":"Einen Moment: Die toten Steine werden noch gesucht.",finished:"Die Partie ist zu Ende.","nothing-to-undo":"Du hast keinen Zug, den du zur\xFCcknehmen kannst.","no-offer":"Das Angebot ist verfallen.","already-offered":"Das kannst du nach dem n\xE4chsten Zug wieder anbieten.","no-stone":"W\xE4hle einen Stein, um seine Gruppe zu markieren.","pass-alive":"Diese Gruppe kann nie geschlagen werden und l\xE4sst sich nicht als tot markieren.","too-many-offers":"In dieser Partie gab es zu viele Angebote.","too-many-flips":"Du hast die Markierung zu oft ge\xE4ndert.","no-resume":"Es kann nicht noch einmal weitergespielt werden.","too-large":"Die Nachricht ist zu lang.","too-fast":"Das war zu schnell. Warte einen Moment.",blocked:"Diese Person l\xE4sst sich nicht herausfordern.","not-loaded":"Das lie\xDF sich nicht laden. Pr\xFCfe die Verbindung.",offline:"Keine Verbindung: Es wurde nichts gesendet."},refused:"Das geht gerade nicht."},lo={en:Ks,de:Ys};var Xs={kinds:{rated:"Rated",friendly:"Friendly",local:""},noClock:"no clock",daysPerMove:t=>t===1?"1 day per move":`${t} days per move`,stake:t=>`${t} Taler`,longTime:(t,e,o)=>t?`${t} d ${e} h`:`${e} h ${o} min`,timeOf:t=>`Time: ${t}`,secondsLeft:t=>`${t} seconds left.`,reconnecting:"The connection is lost. Reconnecting\u2026",away:"disconnected",isAway:t=>`${t} is disconnected.`,leavesIn:t=>`${t} loses unless back in`,askUndo:"Undo",offerAbort:"Offer abort",leave:"Leave",askLeave:"Leave this game? You will lose it.",offered:{undo:t=>`${t} asks to take back a move.`,abort:t=>`${t} offers to abort the game, with no result.`},youOffered:{undo:"You asked to take back your move.",abort:"You offered to abort the game."},declined:"The offer is off.",accept:"Accept",decline:"Decline",withdraw:"Withdraw",askMove:t=>`Play ${t}?`,askToPass:"Pass?",sendMove:"Send move",tryMoves:"Try moves",trying:"You are trying moves for both sides. Nobody else sees them.",takeBack:"Take back",rematch:"Rematch",rematchOffered:t=>`${t} offers a rematch.`,youOfferedRematch:"You offered a rematch.",toRematch:"To the rematch",chat:"Chat",unread:t=>`${t} new`,noChat:"Wish each other a good game.",noChatWatched:"The players see what spectators write once the game is over.",spectator:"spectator",message:"Message",send:"Send"},Js={kinds:{rated:"Gewertet",friendly:"Freundschaft",local:""},noClock:"ohne Uhr",daysPerMove:t=>t===1?"1 Tag pro Zug":`${t} Tage pro Zug`,stake:t=>`${t} Taler`,longTime:(t,e,o)=>t?`${t} T ${e} h`:`${e} h ${o} min`,timeOf:t=>`Zeit: ${t}`,secondsLeft:t=>`Noch ${t} Sekunden.`,reconnecting:"Die Verbindung ist weg. Sie wird neu aufgebaut \u2026",away:"getrennt",isAway:t=>`${t} hat keine Verbindung.`,leavesIn:t=>`Ohne R\xFCckkehr verliert ${t} in`,askUndo:"Zur\xFCck",offerAbort:"Abbruch anbieten",leave:"Verlassen",askLeave:"Die Partie verlassen? Du verlierst sie damit.",offered:{undo:t=>`${t} m\xF6chte einen Zug zur\xFCcknehmen.`,abort:t=>`${t} bietet an, die Partie ohne Ergebnis abzubrechen.`},youOffered:{undo:"Du m\xF6chtest deinen Zug zur\xFCcknehmen.",abort:"Du hast den Abbruch angeboten."},declined:"Das Angebot gilt nicht mehr.",accept:"Annehmen",decline:"Ablehnen",withdraw:"Zur\xFCckziehen",askMove:t=>`${t} spielen?`,askToPass:"Passen?",sendMove:"Zug senden",tryMoves:"Probieren",trying:"Du probierst Z\xFCge f\xFCr beide Seiten aus. Niemand sonst sieht sie.",takeBack:"Zug zur\xFCck",rematch:"Revanche",rematchOffered:t=>`${t} bietet eine Revanche an.`,youOfferedRematch:"Du hast eine Revanche angeboten.",toRematch:"Zur Revanche",chat:"Chat",unread:t=>`${t} neu`,noChat:"W\xFCnscht euch ein sch\xF6nes Spiel.",noChatWatched:"Was Zuschauer schreiben, sehen die Spieler erst nach der Partie.",spectator:"schaut zu",message:"Nachricht",send:"Senden"},ho={en:Xs,de:Js};var Qs={...ao.en,...co.en,...ho.en,...lo.en},er={...ao.de,...co.de,...ho.de,...lo.de},Gn={en:Qs,de:er};Z();import{html as ur}from"lit";import{guard as Fe}from"lit/directives/guard.js";import{html as Mt}from"lit";var se=["black","white"];function L({room:t,computer:e,text:o},n){return e?.color===n?o.theComputer:t?.players[n].name??o.colors[n]}function Kn(t){return t.terms.time.type==="correspondence"}var yo=new WeakMap;function We(t,e){return yo.has(e)||yo.set(e,t.score(e)),yo.get(e)}function Pe({marking:t,result:e}){return t?.fallback?t.dead:e?.count?.dead}function Tt({text:t},e,o){return e===0?t.even:o(t.colors[e>0?"black":"white"],Math.abs(e))}function Yn({match:{game:t},text:e},o){let n=We(t,o),{stones:i,territory:s,komi:r,total:a,title:c}=e.score,l=d=>{let u=d==="white"?t.komi:0,p=n.territory[d].length,h=[n[d]-p-u,p,u||"",n[d]];return Mt`<tr>
      <th scope="row">
        <i class="chip ${d}"></i><span class="visually-hidden">${e.colors[d]}</span>
      </th>
      ${h.map(f=>Mt`<td>${f.toLocaleString(e.locale)}</td>`)}
    </tr>`};return Mt`<table class="score" aria-label=${c}>
    <tr>
      <td></td>
      ${[i,s,r,a].map(d=>Mt`<th scope="col">${d}</th>`)}
    </tr>
    ${se.map(l)}
  </table>`}Z();import{html as Jn,nothing as Xn}from"lit";function qe({match:{marking:t,game:e},computer:o,seats:[n]}){let i=t?.fallback;if(!o||!i||!n||!t.confirmed[n])return;let s=c=>e.position.at(c)===o.color,r=t.dead.filter(c=>s(c)&&!i.includes(c)),a=i.filter(c=>!s(c)&&!t.dead.includes(c));return r.length+a.length>0?{alive:r,dead:a}:void 0}import{html as lr}from"lit";import{ifDefined as Ve}from"lit/directives/if-defined.js";function b(t,e,o={}){let{look:n,disabled:i,pressed:s,name:r,takesFocus:a}=o;return lr`<button
    class=${Ve(n)}
    aria-disabled=${Ve(i||void 0)}
    aria-pressed=${Ve(s)}
    aria-label=${Ve(r)}
    title=${Ve(r)}
    ?data-takes-focus=${a}
    @click=${()=>i||e()}
  >
    ${t}
  </button>`}var dr=1500;function Pt({match:t,events:e}){if(!t.marking)return;let o=e.findLast(({type:n})=>n==="flipped"||n==="marking-opened");return o?.type==="flipped"?o:void 0}function Qn(t){let e=qe(t);if(e)return[...e.alive,...e.dead];let o=Pt(t);return t.room&&o&&o.color!==t.seat?[...o.dead,...o.alive]:[]}function hr(t,e){let{match:o,room:n,seat:i,now:s,hand:r,viewpoint:a,text:c}=t,{dead:l=[],confirmed:d}=o.marking??{},u=Pt(t),p=!!n&&!!u&&u.color!==i&&s-u.at<dr;return b(i?c.count:Jn`<i class="chip ${e}"></i>${c.count}`,()=>r.send({type:"confirm",color:e,dead:l}),{look:"primary",disabled:d?.[e]||p||!a.isPresent,name:i?void 0:c.countAs(c.colors[e])})}function ei(t){let{match:e,seat:o,seats:n,room:i,hand:s,text:r}=t,a=e.marking?.fallback;if(!a||n.length===0)return Xn;let c=qe(t),l=()=>{s.send({type:"mark",dead:a}),s.send({type:"confirm",dead:a})},d=Ue(e)&&b(r.resume,()=>s.send({type:"resume"})),u=!i&&(c||!o)&&b(r.strictCount,()=>s.ask("strict")),p=d||u||Xn,h=c?[p,b(r.takeProposal,l,{look:"primary"})]:[...n.map(f=>hr(t,f)),p];return Jn`<div class="answers">${h}</div>`}function ti({black:t,white:e}){return Object.fromEntries([...t.map(o=>[o,1]),...e.map(o=>[o,-1])])}function pr({match:t,territory:{survey:e}},o){return o?ti(We(t.game,o).territory):e?.kind==="enclosed"?ti(e.territory):e?.kind==="estimate"?e.estimate.ownership:void 0}function fr(t){let{match:e,hand:o,viewpoint:n}=t;return n.isPresent?o.question==="pass"?Ge(e,e.game.toPlay):Qn(t):[]}function oi(t){let{match:e,seat:o,seats:n,viewpoint:i,hand:s,territory:r}=t,{shown:a,isPresent:c,isTrying:l}=i,d=c?Pe(e):void 0,u=c&&n.length>0&&!e.result,p=fr(t),h=f=>{f.stopPropagation(),s.choose(f.detail.point)};return ur`<go-board
    part="board"
    stepping
    .game=${Fe([a],()=>a)}
    .dead=${Fe([d],()=>d)}
    .ownership=${Fe([d,r.survey],()=>pr(t,d))}
    .marks=${Fe([p.join()],()=>p.map(f=>({point:f,type:"triangle"})))}
    .pending=${Fe([c&&s.pending],()=>c?s.pending:void 0)}
    ?interactive=${u||l}
    ?marking=${u&&(!!e.marking||!!o&&o!==e.game.toPlay)}
    @go-move=${h}
  ></go-board>`}import{html as H,nothing as ai}from"lit";import{guard as wr}from"lit/directives/guard.js";import{live as vr}from"lit/directives/live.js";import{html as mr}from"lit";function Ee(t){return mr`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${t} /></svg>`}var ni={first:"M6 6v12M17 6l-6 6 6 6",previous:"M15 6l-6 6 6 6",next:"M9 6l6 6-6 6",last:"M18 6v12M7 6l6 6-6 6"};import{html as At}from"lit";import{guard as ii}from"lit/directives/guard.js";var Et=12,ko={first:-1/0,previous:-1,next:1,last:1/0};function gr({viewpoint:t}){return t.isTrying?void 0:t.shown.moveNumber}function br({viewpoint:t,text:e},o,n,i,s){let r=o.point==="pass"?e.passInList:o.point;return At`<div role="listitem">
    <button tabindex=${s?0:-1} aria-current=${i} @click=${()=>t.jumpTo(n)}>
      <small>${n}</small>
      <i class="chip ${o.color}" role="img" aria-label=${e.colors[o.color]}></i> ${r}
    </button>
  </div>`}function si(t){let{match:e,text:o}=t,{moves:n}=e.game;if(n.length===0)return At`<p class="moves empty">${o.noMoves}</p>`;let i=gr(t),s=i||1,r=Array.from({length:Math.ceil(n.length/Et)},(a,c)=>{let l=c*Et,d=n.slice(l,l+Et),u=s>l&&s<=l+Et,p=()=>d.map((h,f)=>{let m=l+f+1,[v,y]=[m===i,m===s];return ii([h,v,y,o],()=>br(t,h,m,v,y))});return ii([d.at(-1),u&&`${i}`,o],()=>At`<div class="block">${p()}</div>`)});return At`<div class="moves" part="moves" role="list" aria-label=${o.moves}>${r}</div>`}function ri({match:t,viewpoint:e,text:o}){return Object.keys(ko).map(n=>{let i=ko[n]<0?e.shown.moveNumber===0:e.isPresent,s=n==="last"&&!i&&!t.result;return b(Ee(ni[n]),()=>e.step(ko[n]),{look:`icon ${n} ${s?"primary":"quiet"}`,name:o.steps[n],disabled:i})})}var yr=500,kr="M12 19V5M6 11l6-6 6 6";function xr({seat:t,room:e,hand:o,text:n},i,s){let r=c=>{if(c.preventDefault(),!i.draft.trim())return;let l=i.draft;e?.connected&&(i.draft=""),o.send({type:"chat",text:l})},a=({from:c,text:l,spectator:d})=>H`<p>
      <b><bdi>${c.name}</bdi></b> ${d?H`<small>${n.spectator}</small>`:ai}
      <bdi>${l}</bdi>
    </p>`;return H`<div class="links"><slot name="chat"></slot></div>
    <div class="lines" role="group" tabindex="0" aria-label=${n.chat}>
      ${s.length>0?s.map(a):H`<p class="muted">${t?n.noChat:n.noChatWatched}</p>`}
    </div>
    <form @submit=${r}>
      <input
        aria-label=${n.message}
        placeholder=${n.message}
        maxlength=${yr}
        autocomplete="off"
        enterkeyhint="send"
        .value=${vr(i.draft)}
        @input=${c=>i.draft=c.target.value}
      />
      <button class="icon quiet" aria-label=${n.send}>${Ee(kr)}</button>
    </form>`}function ci(t,e){let{match:o,viewpoint:n,text:i}=t,{lines:s}=e,r=e.unread>0?H`<span class="badge">${i.unread(e.unread)}</span>`:ai;return H`<div class="journal">
    ${s&&H`<div class="tabs">
        ${b(i.moves,()=>e.show(!1),{pressed:!e.isOpen})}
        ${b(H`${i.chat} ${r}`,()=>e.show(!0),{pressed:e.isOpen})}
      </div>`}
    ${s&&e.isOpen?xr(t,e,s):H`<div class="sheet">
            <div class="record">
              ${wr([o.game,n.shown,n.isTrying,i],()=>si(t))}
              ${ri(t)}
            </div>
          </div>`}
  </div>`}import{html as me,nothing as He}from"lit";R();Z();import{html as Ze}from"lit";Z();import{html as Mr,nothing as Tr}from"lit";Z();yt();var xo=3e4,$r=[1e4,xo],Sr=500;function $o(t){return Date.now()+(t?.room?.ahead??0)}var Ct=class{constructor(e,o){this.host=e,this.warn=o,this.warnedAt=1/0,e.addController(this)}follow(e){if(clearTimeout(this.timer),!e?.room||e.match.phase==="finished")return;let{match:o}=e,n=$o(e),i=o.marking?.fallback&&o.marking.deadline,s=i?i-n:ie(o,o.game.toPlay,n),r=s>0?s%1e3+1:1/0;this.timer=setTimeout(()=>this.host.requestUpdate(),Math.min(r,Sr));let a=Te(e);if(!(i?a:o.phase==="playing"&&o.game.toPlay===a))return;let l=$r.find(d=>s<=d)??1/0;l<this.warnedAt&&s>0&&this.warn(Math.ceil(s/1e3)),this.warnedAt=l}hostDisconnected(){clearTimeout(this.timer)}};var Pr=3*6e4;function So(t,e){let o=Math.ceil(Math.max(0,t)/1e3),n=Math.floor(o/60);return n<60?`${n}:${String(o%60).padStart(2,"0")}`:e.longTime(Math.floor(n/1440),Math.floor(n/60)%24,n%60)}function li(t,e){let{match:o,now:n,text:i}=t,s=ie(o,e,n),r=o.phase==="playing"&&o.game.toPlay===e,{type:a}=o.terms.time;return a==="clock"||r&&(a==="correspondence"||s<=Pr)?Mr`<span
    class="clock ${a==="correspondence"?"long":""} ${s<=xo?"low":""}"
    part="clock"
    role="timer"
    aria-label=${i.timeOf(L(t,e))}
    >${So(s,i)}</span
  >`:Tr}R();Z();var Er=20;function Mo(t){let{result:e,marking:o}=t.match,[n,...i]=e?Or(t,e):o?Cr(t):Ar(t);return{headline:n,notes:i.filter(s=>!!s)}}function Ar(t){let{match:e,events:o,seat:n,seats:i,computer:s,text:r}=t,{toPlay:a,lastMove:c,moveNumber:l}=e.game,d=o.at(-1),u=i.includes(a),p=c?.point==="pass"&&l!==e.resumedAt&&c.color,h=_e(e.terms)-l,f=a===s?.color?r.thinking:r.toPlay(L(t,a));return[a===n?r.yourTurn:f,d?.type==="undone"&&r.undone(d.moves),d?.type==="declined"&&r.declined,u&&!t.room&&l<(s?2:1)&&r.firstMove,p&&(To(t)||(p===n?r.youPassed:r.passed(L(t,p)))),p&&u&&r.passToEnd,e.resumedAt!==void 0&&(i.length>0?r.strictWarning:r.strictWatched),h<=Er&&r.movesLeft(h)]}function To({computer:t,match:{game:e},text:o}){let n=t?.remark;return n?.move===e.moveNumber&&e.lastMove?.point==="pass"&&e.lastMove.color===t?.color&&o.passReason(Math.round(n.lead))}function Cr(t){let{match:e,seat:o,seats:n,text:i}=t,{marking:s}=e,r=qe(t);if(r){let[l,d]=[r.alive[0],r.dead[0]],u=Ue(e)?i.objectionChoice:i.objectionLastChoice;return[i.objects,l&&i.objectsAlive(l),d&&i.objectsDead(d),u]}if(!s?.fallback)return[i.proposing];let a=se.find(l=>s.confirmed[l]),c=e.resumedAt!==void 0&&i.strictNow;return o&&a===o?[i.waiting(L(t,x(o))),c]:[n.length>0?i.marking:i.markingWatched,a?i.confirmed(L(t,a)):n.length>0&&i.markingHelp,c]}function Or(t,{winner:e,reason:o,count:n,rated:i}){let{match:s,seat:r,computer:a,text:c}=t;if(o==="abort")return[c.aborted,c.noResult,!!s.terms.stake&&c.stakesBack];if(!e)return[c.draw];let l=x(e),d=o==="resignation"&&l===a?.color&&a.remark;return[e===r?c.youWin:c.wins(L(t,e)),n&&c.byPoints(Math.abs(n.margin)),n&&c.basis[n.basis],o!=="count"&&c.lost[o](l===r?void 0:L(t,l)),d&&c.resignReason(Math.round(-d.lead),Math.round(d.chance*100)),s.terms.kind==="rated"&&!i&&c.tooShort]}var Rr=["undo","abort"],Po=new WeakMap;function Eo(t){let{room:e,match:o,engineFailed:n,hand:i,text:s}=t,r=o.marking&&To(t);return[r&&{says:r,calm:!0},e&&!e.connected&&!o.result&&{says:s.reconnecting},n&&{says:s.engineFailed,buttons:[b(s.retry,()=>i.send({type:"retry"}))]},...Rr.map(c=>Ir(t,c)),e?.connected&&Lr(t),Dr(t),zr(t)].filter(c=>!!c)}function Ao({says:t,content:e,buttons:o,calm:n}){return Ze`<div class="alert ${n?"calm":""}">
    <p>${e??t}</p>
    ${o&&Ze`<div class="answers">${o}</div>`}
  </div>`}function di({now:t,text:e},o){return Ze`<b role="timer">${So(o-t,e)}</b>`}function Ir(t,e){let{match:o,seat:n,hand:i,text:s}=t,r=o.offers[e];if(!r)return;let a=()=>i.send({type:"decline",offer:e});if(r===n)return{says:s.youOffered[e],buttons:[b(s.withdraw,a)],calm:!0};let c=b(s.accept,()=>i.send({type:"accept",offer:e}),{look:"primary"});return{says:s.offered[e](L(t,r)),buttons:n&&[c,b(s.decline,a)]}}function Lr(t){let{match:e,seat:o,text:n}=t,i=po(e);if(i===void 0||e.game.toPlay===o)return;let s=L(t,e.game.toPlay),r=n.isAway(s);return{says:r,content:Ze`${r} ${n.leavesIn(s)} ${di(t,i)}.`}}function Dr(t){let{match:e,text:o}=t,{marking:n}=e;if(!n?.fallback||n.deadline===void 0)return;Po.has(n)||Po.set(n,bo(e)?.margin);let i=Tt(t,Po.get(n)??0,o.wouldWin),s=Ze`${o.noAgreement} ${o.within} ${di(t,n.deadline)}<br />${i}`;return{says:`${o.noAgreement}: ${i}`,content:s,calm:!0}}function zr(t){let{room:e,seat:o,hand:n,text:i}=t,s=!e?.rematch?.url&&e?.rematch?.offeredBy;if(!s||!o)return;let r=a=>()=>n.send({type:"rematch",want:a});return s===o?{says:i.youOfferedRematch,buttons:[b(i.withdraw,r(!1))],calm:!0}:{says:i.rematchOffered(L(t,x(o))),buttons:[b(i.accept,r(!0),{look:"primary"}),b(i.decline,r(!1))]}}import{html as Co,nothing as Nr}from"lit";function Oo({territory:{survey:t},text:e}){if(!t)return[];if(t.kind==="enclosed")return[e.enclosed(t.territory.black.length,t.territory.white.length)];if(t.kind!=="estimate")return[t.kind==="failed"?e.noEstimate:e.estimating];let{score:o,winRate:n}=t.estimate,i=Math.min(99,Math.round(100*Math.max(n,1-n)));return[e.estimate(e.colors[o>0?"black":"white"],Math.round(Math.abs(o))),e.chance(e.colors[n>=.5?"black":"white"],i)]}function hi(t){let{survey:e}=t.territory;if(!e)return Nr;let o=e.kind==="estimate"?e:void 0;return Co`<div class="survey" aria-busy=${e.kind==="waiting"||!!o?.stale}>
    ${o&&Co`<svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <rect width=${o.estimate.winRate} height="1" />
      </svg>`}
    ${Oo(t).map(n=>Co`<p>${n}</p>`)}
  </div>`}function jr({match:{terms:t},text:e}){let{time:o,kind:n,komi:i,stake:s}=t,r=o.type==="clock"?`${o.minutes}+${o.increment}`:e.noClock;return[e.kinds[n],o.type==="correspondence"?e.daysPerMove(o.days):r,e.komi(i),s&&e.stake(s)].filter(Boolean).join(" \xB7 ")}function ui(t){let{marking:e,game:o}=t.match;return e?.fallback&&Tt(t,We(o,e.dead).margin,t.text.leads)}function _r({room:t,seat:e,hand:o,text:n},i){let s=e&&t?.rematch,r=()=>o.send({type:"rematch",want:!0});return me`<slot name="result"></slot>
    <div class="answers">
      ${b(n.review,i.review,{look:"primary"})}
      ${t?He:b(n.newGame,i.newGame)}
      ${t?.rematch?.url?me`<a class="button" href=${t.rematch.url}>${n.toRematch}</a>`:s&&b(n.rematch,r,{disabled:!!s.offeredBy})}
    </div>`}function Ur({match:t,viewpoint:e,text:o}){return me`<div class="answers back">
    <p>${o.lookingBack(e.shown.moveNumber,t.game.moveNumber)}</p>
    ${b(o.backToGame,()=>e.jumpTo(1/0),{look:"primary"})}
  </div>`}function Gr({viewpoint:t,text:e}){let o=[b(e.backToGame,()=>t.jumpTo(1/0),{look:"primary"}),b(e.takeBack,()=>t.step(-1),{disabled:!t.canTakeBack})];return Ao({says:e.trying,buttons:o,calm:!0})}function pi(t,e){let{match:o,room:n,viewpoint:i}=t,{headline:s,notes:r}=Mo(t),a=Pe(o),c=!i.isPresent&&!i.isTrying&&!o.result;return me`<div class="status ${o.phase}" part="status" tabindex="-1">
    ${c?Ur(t):He}
    <div class="words">
      <p class="heading">${s}</p>

      ${r.length>0?me`<p class="notes">${r.join(" ")}</p>`:He}
      ${n&&!o.marking?me`<p class="terms">${jr(t)}</p>`:He}
    </div>
    ${i.isTrying?Gr(t):He}
    ${a&&me`<div class="count">
        ${Yn(t,a)}
        <p class="lead">${ui(t)}</p>
      </div>`}
    ${ei(t)} ${o.result&&_r(t,e)} ${Eo(t).map(Ao)}
    ${hi(t)}
  </div>`}function fi(t,e){let{viewpoint:o,territory:n,match:i,text:s}=t,{headline:r,notes:a}=Mo(t),c=Pt(t),l=c&&[...c.dead,...c.alive],d=o.isTrying?s.trying:s.lookingBack(o.shown.moveNumber,i.game.moveNumber);return[r,...a,l?.[0]&&s.flipped(l.length,l[0],!!c?.dead.length),ui(t),...Eo(t).map(({says:u})=>u),...n.survey?.kind==="waiting"?[]:Oo(t),!o.isPresent&&d,e&&`${e.from.name}: ${e.text}`].filter(u=>!!u)}R();import{html as mi,nothing as Br}from"lit";function Wr({room:t,computer:e,text:o},n){return t?t.players[n]:e?{name:n===e.color?o.computer:o.you}:{name:o.colors[n]}}function gi(t,e,o){let{match:n,viewpoint:i,computer:s,room:r,text:a}=t,{name:c,rank:l}=Wr(t,e),d=e===(t.seat??"black"),u=n.phase==="playing"&&n.game.toPlay===e,p=i.shown.captures[e],h=Math.max(0,p-o),{komi:f,handicap:m}=n.terms,v=[e===s?.color?a.levels[s.level]:(r??s)&&a.colors[e],e==="white"?a.komi(f):m>0&&a.handicap(m)].flatMap(E=>E?E.replace(" ","\xA0"):[]),y=n.phase!=="finished"&&n.away[e]!==void 0,P=s?.color===e?s.progress:void 0;return mi`<div class="player ${e} ${d?"near":"far"} ${u?"turn":""}" part="player">
    <go-game-vessel class="bowl" part="bowl" color=${e}></go-game-vessel>
    <p class="who">
      <span class="name"
        ><i class="chip ${e}"></i><bdi>${c}</bdi> <span class="rank">${l}</span></span
      >
      <span class="detail ${y?"low":""}">${y?a.away:v.join(" \xB7 ")}</span>
      ${li(t,e)}
    </p>
    <span class="captures" role="img" aria-label=${a.captured(p)} title=${a.captured(p)}>
      <go-game-vessel
        class="lid"
        part="lid"
        kind="lid"
        color=${x(e)}
        count=${h}
      ></go-game-vessel>
      <b>${h}</b>
    </span>
    ${P===void 0?Br:mi`<progress aria-label=${a.thinkingBar} .value=${P}></progress>`}
  </div>`}import{html as qr}from"lit";function Vr({seat:t,hand:e,text:o},n){switch(n){case"resign":return t?[o.askResign,[o.resign,{type:"resign"}]]:[o.askWhoResigns,...se.map(i=>[o.resigns(o.colors[i]),{type:"resign",color:i}])];case"leave":return[o.askLeave,[o.leave,{type:"leave"}]];case"pass":return[o.askPass,[o.passAnyway,{type:"play",point:"pass"}]];case"strict":return[o.askStrict,[o.strictCount,{type:"count-strictly"}]];case"move":{let i=e.pending?.point??"pass";return[i==="pass"?o.askToPass:o.askMove(i),[o.sendMove,{type:"play",point:i}]]}}}function bi(t,e){let{hand:o,text:n}=t,[i,...s]=Vr(t,e),r=e==="move";return qr`<div class="alert question" role="alertdialog" aria-labelledby="asks" @keydown=${c=>{c.key==="Escape"&&o.ask(void 0)}}>
    <p id="asks">${i}</p>
    <div class="answers">
      ${s.map(([c,l])=>b(c,()=>o.send(l),{look:"primary",takesFocus:r}))}
      ${b(n.cancel,()=>o.ask(void 0),{takesFocus:!r})}
    </div>
  </div>`}import{html as wi,nothing as re}from"lit";var Fr={pass:"M4 12h12M11 7l5 5-5 5M20 5v14",undo:"M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",territory:"M4 4h6v6H4zM15 5h4v4h-4zM5 15h4v4H5zM14 14h6v6h-6z",resign:"M5 21V4M5 5c5-3 8 3 14 0v9c-6 3-9-3-14 0",try:"M7 4v16M7 14c7 0 10-2 10-8M14 8l3-3 3 3",download:"M12 4v11M7 11l5 5 5-5M5 20h14"};function ge(t,e,o,n){return b(wi`${Ee(Fr[t])}<span>${e}</span>`,o,n)}function Zr({match:t,seat:e,room:o,hand:n,text:i}){if(t.terms.kind==="rated"||o&&t.marking)return re;let{lastMove:s,previous:r}=t.game,c={disabled:!(e?s?.color===e||!!r?.lastMove:!!s)||!!t.offers.undo};return o?ge("undo",i.askUndo,()=>n.send({type:"offer",offer:"undo"}),c):ge("undo",i.undo,()=>n.send({type:"undo"}),c)}function vi(t,e){let{match:o,seat:n,seats:i,room:s,hand:r,territory:a,viewpoint:c,text:l}=t,d=i.length>0&&!o.result,u=d&&o.phase==="playing",p=c.isPresent&&!!Pe(o),h=()=>c.isTrying?c.jumpTo(1/0):c.tryOut(c.shown),f=()=>r.send({type:"offer",offer:"abort"});return wi`<div class="tools ${u?"":"few"}">
      ${u?ge("pass",l.pass,()=>r.pass(),{disabled:!i.includes(o.game.toPlay)}):re}
      ${d?Zr(t):re}
      ${d&&Kn(o)?ge("try",l.tryMoves,h,{pressed:c.isTrying}):re}
      ${o.marking?re:ge("territory",l.showTerritory,()=>a.toggle(),{pressed:a.isOn&&!p,disabled:p})}
      ${d?ge("resign",l.resign,()=>r.ask("resign")):re}
      ${o.result?ge("download",l.download,e):re}
    </div>
    <div class="links">
      ${s&&n&&d?[b(l.offerAbort,f,{look:"quiet",disabled:o.offers.abort===n}),b(l.leave,()=>r.ask("leave"),{look:"quiet"})]:re}
      <slot name="links"></slot>
    </div>`}var Ot=class{constructor(e){this.host=e,this.isOpen=!1,this.draft="",this.readUntil=-1/0}get unread(){return this.lines?.filter(({at:e})=>e>this.readUntil).length??0}follow(e,o){this.lines=e?.filter(({from:n})=>!o?.includes(n.id)),this.isOpen&&(this.readUntil=e?.at(-1)?.at??this.readUntil)}show(e){this.isOpen=e,this.host.requestUpdate()}};R();var Hr=650,Kr=450,Yr=30,Rt=class{constructor(e){this.host=e,this.inTheAir={black:0,white:0},this.sky=Object.assign(document.createElement("div"),{className:"sky"})}follow(e){let o=!!this.shown&&e?.previous===this.shown;this.shown=e,o&&e?.captured.length&&!pt()&&this.launch(e)}launch(e){let{sky:o,host:n}=this,i=x(e.toPlay),s=n.renderRoot.querySelector("go-board"),r=n.renderRoot.querySelector(`.player.${i} .lid`)?.getBoundingClientRect();if(!s||!r)return;this.inTheAir[i]+=e.captured.length;let a=o.getBoundingClientRect(),c=e.captured.slice(0,Yr);c.map(d=>s.pointRect(d)).forEach((d=r,u)=>{let p=o.appendChild(document.createElement("go-stone"));p.setAttribute("color",e.toPlay),p.style.width=p.style.height=`${d.width}px`;let h=(E,z,N)=>({transform:`translate(${E-a.x}px, ${z-a.y}px) scale(${N})`}),[f,m]=[r.x+(r.width-d.width)/2,r.y+(r.height-d.width)/2],v=[h(d.x,d.y,1),{...h(d.x,d.y-d.width/4,1.15),offset:.12},h(f,m,r.width*.22/d.width)],y=Math.min(u*70,u/c.length*Kr),P=p.animate(v,{duration:Hr,delay:y,easing:"ease-in-out",fill:"both"});P.onfinish=P.oncancel=()=>{p.remove(),this.inTheAir[i]-=u===c.length-1?e.captured.length-u:1,n.requestUpdate()}})}};var Xr=".controls, .stack",It=class{constructor(e){this.host=e,this.asked=null}hostUpdate(){this.focused=this.host.shadowRoot?.activeElement}hostUpdated(){let e=this.host.renderRoot,o=e.querySelector(Xr)?.querySelector("[data-takes-focus]")??null;o&&o!==this.asked?(this.beforeQuestion=this.focused,o.focus()):this.focused&&!this.focused.isConnected&&(this.asked&&this.beforeQuestion?.isConnected&&this.beforeQuestion||e.querySelector(".status"))?.focus({preventScroll:!0}),this.asked=o}};Z();var Lt=class{constructor(e,o,n,i){this.host=e,this.source=o,this.viewpoint=n,this.refuse=i}follow(e){let o=e?.match;o?.phase!==this.seen?.phase&&(this.question=void 0),o?.game!==this.seen?.game&&this.question!=="resign"&&this.question!=="leave"&&(this.question=void 0),!(o?.game===this.seen?.game&&o?.phase==="playing"&&e?.room?.connected)&&this.question!=="move"&&(this.pending=void 0),this.seen=o}choose(e){let{viewpoint:o}=this,n=this.source.state?.match.phase;if(!o.isTrying)return n==="marking"?this.send({type:"flip",point:e}):this.move(e);let i=o.shown.refusal(e);i?this.refuse(i):o.tryOut(o.shown.play(e))}pass(){let e=this.source.state?.match;this.viewpoint.jumpTo(1/0),e&&this.mayMove&&Ge(e,e.game.toPlay).length>0?this.ask("pass"):this.move("pass")}ask(e){this.question=e,this.pending=void 0,this.host.requestUpdate()}send(e){e.type==="chat"?this.host.requestUpdate():this.ask(void 0);let{state:o}=this.source;e.type==="play"&&o?.room&&(this.pending={color:o.match.game.toPlay,point:e.point}),this.source.send(e)}get mayMove(){let{state:e}=this.source;return!!e?.seats.includes(e.match.game.toPlay)}move(e){let o=this.source.state?.match;if(!o)return;let n=this.mayMove?o.game.refusal(e):"not-your-turn";if(n)return this.refuse(n);if(o.terms.time.type!=="correspondence")return this.send({type:"play",point:e});this.ask("move"),this.pending={color:o.game.toPlay,point:e}}};var Dt=class extends ke{constructor(){super(...arguments),this.told=[]}follow(e){let o=e.filter(n=>!this.told.includes(n));this.told=e,o.length>0&&this.say(o.map(n=>/[.?!…]$/.test(n)?n:`${n}.`).join(" "))}};var Jr=".moves, .lines";function Qr(t){let e=t.lastElementChild;if(t.matches(".lines"))return e;let o='[aria-current="true"]';return e?.querySelector(o)??t.querySelector(o)}var zt=class{constructor(e){this.host=e,this.target=null}hostUpdated(){let e=this.host.renderRoot.querySelector(Jr),o=e&&Qr(e);o!==this.target&&(this.hostDisconnected(),this.target=o,!(!o||!e)&&(e.matches(".moves:focus-within")&&o.focus({preventScroll:!0}),this.observer=new ResizeObserver(()=>{let[n,i]=[o.getBoundingClientRect(),e.getBoundingClientRect()];e.scrollBy((n.left+n.right-i.left-i.right)/2,(n.top+n.bottom-i.top-i.bottom)/2)}),this.observer.observe(e)))}hostDisconnected(){this.observer?.disconnect(),this.target=null}};import{ContextConsumer as ea,createContext as ta}from"@lit/context";var oa=ta(Symbol.for("hinoki-go.engine")),Nt=class{constructor(e){this.host=e,this.provided=new ea(e,{context:oa,subscribe:!0}),e.addController(this)}get(){if(this.provided.value)return this.provided.value();if(!this.host.isConnected)return Promise.reject(new DOMException("Not on a page","AbortError"));if(!this.own){let e=import("left-out").then(({createEngine:o})=>o());e.catch(()=>{this.own===e&&(this.own=void 0)}),this.own=e}return this.own}hostDisconnected(){this.own?.then(e=>e.dispose(),()=>{}),this.own=void 0}};var jt=class{constructor(e,o){this.host=e,this.owner=o,this.reported=new WeakSet,this.engine=new Nt(e),e.addController(this)}send(e){this.source?.send(e)}hasReported(e){return!!e&&this.reported.has(e)}restart(e){this.hostDisconnected(),this.saved=e,this.reported=new WeakSet,this.state=this.problem=this.opener=void 0,this.host.requestUpdate()}hostConnected(){this.host.requestUpdate()}hostUpdate(){!this.listening&&this.host.isConnected&&this.open()}hostDisconnected(){this.source?.close(),this.source=this.listening=void 0}async open(){let e=this.listening=this.link();try{let o=this.opener??await this.owner.load();if(e!==this.listening)return;this.opener=o;let n=o(e,this.saved);e===this.listening?this.source=n:n?.close()}catch(o){e===this.listening&&e.fail("not-loaded",o)}}link(){return{engine:()=>this.engine.get(),refuse:e=>this.owner.refused(e),show:e=>this.show(e),fail:(e,o)=>{e!==this.problem&&this.owner.failed(e,o),this.state=void 0,this.problem=e,this.host.requestUpdate()},emit:(e,o)=>{e==="go-change"&&this.reported.add(this.saved=o),I(this.host,e,o)}}}show(e){let o=this.state;this.state=e,this.problem=void 0,this.host.requestUpdate(),o?.match.startedAt===e.match.startedAt&&queueMicrotask(()=>{for(let n of e.events.slice(o.events.length))n.type==="played"&&I(this.host,"go-move",{color:n.color,point:n.point}),n.type==="ended"&&I(this.host,"go-end",n.result)})}};R();var _t=class{constructor(e,o){this.host=e,this.engine=o,this.isOn=!1,this.enclosedOnly=!1,e.addController(this)}toggle(){this.isOn=!this.isOn,this.host.requestUpdate()}follow(e,o){let n=this.isOn?o:void 0,i=e?.terms.kind==="rated"&&e.phase!=="finished";if(n===this.surveyed&&i===this.enclosedOnly)return;let s=!!n&&n.previous===this.surveyed;if(this.job?.abort(),this.surveyed=n,this.enclosedOnly=i,!n)this.survey=void 0;else if(i)this.survey={kind:"enclosed",territory:nt(n.position)};else{let r=s&&this.survey?.kind==="estimate"&&this.survey;this.survey=r?{...r,stale:!0}:{kind:"waiting"},this.estimate(n)}}hostDisconnected(){this.follow(void 0,void 0)}async estimate(e){let{signal:o}=this.job=new AbortController,n=await this.engine.get().then(i=>i.estimate(e,{signal:o})).catch(()=>{});o.aborted||(this.survey=n?{kind:"estimate",estimate:n}:{kind:"failed"},this.host.requestUpdate())}};var na={ArrowLeft:-1,ArrowRight:1,Home:-1/0,End:1/0},Ut=class{constructor(e){this.host=e}get shown(){return this.trial?.game??this.earlier??this.present}get isPresent(){return!this.trial&&!this.earlier}get isTrying(){return!!this.trial}get canTakeBack(){return this.trial?.game!==this.trial?.from}follow(e){this.present&&yi(e,this.present.moveNumber)!==this.present&&(this.earlier=this.trial=void 0),this.present=e}jumpTo(e){let o=yi(this.present,e);this.earlier=o===this.present?void 0:o,this.trial=void 0,this.host.requestUpdate()}step(e){this.trial&&e===-1&&this.canTakeBack?this.tryOut(this.trial.game.previous):this.jumpTo((this.trial?.from??this.shown).moveNumber+e)}stepByKey(e){let o=na[e.key],n=e.altKey||e.ctrlKey||e.metaKey||e.shiftKey,i=e.composedPath().some(s=>s.matches?.("input, textarea, select"));!o||n||i||e.defaultPrevented||!this.present||(e.preventDefault(),this.step(o))}tryOut(e){this.trial={from:this.trial?.from??e,game:e},this.host.requestUpdate()}};function yi(t,e){for(;t?.previous&&t.moveNumber>e;)t=t.previous;return t}var Gt=class{constructor(e){this.wanted=!1,this.renew=()=>{this.lock?.then(n=>n?.release());let o=this.wanted&&!document.hidden;this.lock=o?navigator.wakeLock?.request("screen").catch(()=>{}):void 0},e.addController(this)}follow(e){let n=!!(e?.room&&!e.match.result&&e.match.terms.time.type!=="correspondence")&&e.seats.length>0;n!==this.wanted&&(this.wanted=n,this.renew())}hostConnected(){document.addEventListener("visibilitychange",this.renew)}hostDisconnected(){document.removeEventListener("visibilitychange",this.renew),this.follow(void 0)}};var Bt=class{constructor(e,o){this.host=e,this.owner=o,this.narrator=new Dt,this.localizer=new oe(e,Gn),this.source=new jt(e,{load:o.load,refused:n=>this.refuse(n),failed:(n,i)=>this.report(n,i)}),this.viewpoint=new Ut(e),this.hand=new Lt(e,this.source,this.viewpoint,n=>this.refuse(n)),this.territory=new _t(e,this.source.engine),this.ticker=new Ct(e,n=>this.warn(n)),this.wakeLock=new Gt(e),this.flight=new Rt(e),this.chatTab=new Ot(e);for(let n of[new It(e),new zt(e),this])e.addController(n)}get text(){return this.localizer.text}get scene(){let{source:{state:e},text:o,viewpoint:n,hand:i,territory:s}=this;return e&&{...e,seat:Te(e),now:$o(e),text:o,viewpoint:n,hand:i,territory:s}}hostUpdate(){let e=this.host.isConnected?this.source.state:void 0,{viewpoint:o}=this;o.follow(this.source.state?.match.game);let n=!e||e.match.marking||o.isPresent&&e.match.result?.count;this.hand.follow(e),this.territory.follow(e?.match,n?void 0:o.shown),this.ticker.follow(e),this.wakeLock.follow(e),this.flight.follow(e&&o.shown),this.chatTab.follow(e?.room?.chat,this.owner.muted())}hostUpdated(){let{scene:e}=this,o=this.host.renderRoot.querySelector("go-board"),n=e?fi(e,this.chatTab.lines?.at(-1)):[];Promise.resolve(o?.updateComplete).then(()=>this.narrator.follow(n))}render(){let{scene:e,hand:o,text:n,owner:i}=this;if(!e)return;let s=()=>this.withRecord(({sgfOf:a})=>i.review(a(e,n))),r=()=>this.withRecord(({downloadSgf:a})=>a(e,n));return ia`<div class="goban">${oi(e)}</div>
      <div class="side ${e.seats.length>0?"":"watched"}">
        ${se.map(a=>gi(e,a,this.flight.inTheAir[a]))}
        <div class="desk">
          ${pi(e,{review:s,newGame:i.newGame})}
          <div class="controls">
            ${o.question&&bi(e,o.question)}
            <div ?hidden=${!!o.question}>${vi(e,r)}</div>
          </div>
          ${ci(e,this.chatTab)}
        </div>
      </div>`}withRecord(e){import("left-out").then(e).catch(()=>this.refuse("not-loaded"))}refuse(e){this.hand.ask(void 0),this.host.renderRoot.querySelector("go-board")?.notify(this.text.refusals[e]??this.text.refused)}warn(e){this.owner.sounds()?.play("low-time"),this.narrator.say(this.text.secondsLeft(e))}report(e,o){e==="not-started"||e==="no-featured"||I(this.host,"go-error",{code:e,message:this.text.problems[e],cause:o})}};import{css as la}from"lit";import{property as Io}from"lit/decorators.js";var Ke=.74,ki=.84,sa=2.39996,xi={bowl:24,lid:24},ra={bowl:.4,lid:.44},aa={bowl:t=>t<Ke+.06?(t-Ke-.035)*16:.3+(t-Ke-.06)*3.2,lid:t=>t<ki?-.12*t-.5*(t/ki)**6:Math.max(0,t-.92)*11};function ca(t,e,o){return pe([t,e,o].join(),e,e,(n,i,s,r)=>{let[a,c]=[(2*n+1)/e-1,(2*i+1)/e-1],l=Math.hypot(a,c)||.001,d=C(aa[t](l),-.95,.95),u=-(.6*a+.8*c)/l*d,p=Math.sqrt(1-d*d),h=(a*.9+c*o*.4)*5+l*l*5+S(a*2+o,c*2)*1.8,f=(.5+.5*Math.sin(h*2*Math.PI))**2*(.6+S(h*.7,o)),m=Math.max(0,u*.5+p*.866)**40*.2,v=t==="bowl"?C((Ke-l)*e,0,1):0,y=v?.8*v:(1-p)*.6-u*.42+f*.16-m;s.set(y>0?[38,14,2]:[255,232,196],r),s[r+3]=Math.abs(y)*255})}function $i(t,e,o,n,i){let s=t.canvas.width/2,r=e==="bowl"?xi.bowl:Math.min(n,xi.lid),a=Math.min(.27,(e==="bowl"?.68:.6)/Math.sqrt(r)),c=Math.ceil(ra[e]*s);i.flat||t.drawImage(ca(e,2*s,o==="black"?1:-1),0,0),t.translate(s,s),t.arc(0,0,s*(e==="bowl"?Ke:1),0,7),t.clip();for(let d=r-1;d>=0;d--){let u=s*a*Math.sqrt(d+.4),p=d*sa+U(d,1)*.45,h=mt(o,c,ft(o,d),i),f=m=>Math.round(s+m-h.width/2)-s;t.drawImage(h,f(u*Math.cos(p)),f(u*Math.sin(p)))}if(e==="lid")return;let l=t.createRadialGradient(0,0,s*.4,s*.05,s*.07,s*.86);l.addColorStop(.3,"#1c0c0000"),l.addColorStop(1,"#1c0c00b0"),t.fillStyle=l,t.fill()}var Ro=function(t,e,o,n){var i=arguments.length,s=i<3?e:n===null?n=Object.getOwnPropertyDescriptor(e,o):n,r;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")s=Reflect.decorate(t,e,o,n);else for(var a=t.length-1;a>=0;a--)(r=t[a])&&(s=(i<3?r(s):i>3?r(e,o,s):r(e,o))||s);return i>3&&s&&Object.defineProperty(e,o,s),s},da=la`
  canvas {
    background: var(--go-bowl, #b06a30);
    box-shadow:
      0.5px 1px 1.5px #1a0e0070,
      1px 3px 6px -1px #1a0e0070;
  }
  :host([data-theme="moon-garden"]) canvas {
    background: var(--go-bowl, #a08a70);
  }
`,be=class extends ne{constructor(){super(...arguments),this.kind="bowl",this.color="black",this.count=0}static{this.styles=[ne.styles,da]}paint(e,o){$i(e,this.kind,this.color,this.count,o)}};Ro([Io()],be.prototype,"kind",void 0);Ro([Io()],be.prototype,"color",void 0);Ro([Io({type:Number})],be.prototype,"count",void 0);import{css as ha}from"lit";var Si=ha`
  .desk {
    display: flex;
    flex-direction: column;
    border: 1px solid var(--go-border);
    border-radius: var(--go-radius);
    background: var(--go-surface);
    scrollbar-width: thin;
  }
  .desk :focus-visible {
    outline-offset: -3px;
  }
  .desk .primary:focus-visible {
    outline-offset: 2px;
  }
  .status {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 10px 14px;
    border-radius: inherit;
  }
  .words,
  .back {
    grid-area: 1 / 1;
  }
  .back + .words {
    visibility: hidden;
  }
  .answers.back {
    flex-wrap: nowrap;
    line-height: 1.15;
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 2px;
    min-height: 44px;
  }
  .heading {
    font-size: 1.2em;
  }
  .finished .heading {
    font-size: 1.6em;
  }
  .terms,
  .notes {
    color: var(--go-muted);
    font-size: 0.9em;
    line-height: 1.35;
  }
  .terms {
    font-size: 0.8em;
  }

  .score {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .score [scope="col"] {
    color: var(--go-muted);
    font-size: 0.85em;
    font-weight: 400;
  }
  .score [scope="row"] {
    position: relative;
    text-align: left;
  }
  .score :is(td, th) {
    padding: 1px 0;
  }
  .score tr + tr {
    border-top: 1px solid var(--go-border);
  }
  .score td:last-child,
  .lead {
    font-weight: 600;
  }
  .lead {
    font-size: 0.9em;
    text-align: right;
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .answers > * {
    flex: 1 1 auto;
    padding-inline: 0.7em;
    font-size: 0.94em;
  }
  .answers > p {
    padding: 0;
  }
  .alert {
    display: grid;
    gap: 8px;
    padding: 8px 10px;
    border: 1px solid var(--go-accent);
    border-radius: var(--go-radius);
    background: color-mix(in srgb, var(--go-accent) 7%, var(--go-surface));
  }
  .alert.calm {
    border-color: transparent;
    background: color-mix(in srgb, var(--go-sunken) 60%, var(--go-surface));
  }
  .alert > p,
  .survey {
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
    line-height: 1.35;
  }
  .question {
    margin: 2px;
  }
  .survey {
    min-height: calc(2.7em + 14px);
  }
  .survey svg {
    display: block;
    width: 100%;
    height: 8px;
    margin-bottom: 6px;
    border-radius: 4px;
    background: var(--go-white-stone);
    box-shadow: 0 0 0 1px var(--go-border-strong);
    fill: var(--go-black-stone);
    forced-color-adjust: none;
  }
  .controls {
    padding: 4px;
    border-top: 1px solid var(--go-border);
  }
  .tools,
  .links {
    display: flex;
    justify-content: center;
    gap: 0 2px;
  }
  .tools button {
    flex: 1 1 auto;
    flex-direction: column;
    justify-content: start;
    gap: 3px;
    padding: 6px 2px;
    font-size: 0.8em;
    line-height: 1.15;
  }
  .tools button:not([aria-pressed="true"]) {
    border-color: transparent;
  }
  .tools svg {
    width: 21px;
    height: 21px;
    stroke-width: 1.7;
  }
  .tools.few button {
    flex-direction: row;
    justify-content: center;
    gap: 8px;
    font-size: 0.875em;
  }
  .links {
    flex-wrap: wrap;
  }
  .links button,
  .links ::slotted(*) {
    display: flex;
    align-items: center;
    min-height: 44px;
    padding: 0 0.6em;
    color: var(--go-muted) !important;
    font-size: 0.8em !important;
    font-weight: 400 !important;
    text-decoration: underline !important;
    text-underline-offset: 0.2em;
  }
`;import{css as ua}from"lit";var Mi=ua`
  .journal {
    display: flex;
    flex-direction: column;
    border-top: 1px solid var(--go-border);
  }
  .tabs {
    display: flex;
  }
  .tabs button {
    flex: 1;
    border: 0;
    border-radius: 0;
    box-shadow: inset 0 -1px var(--go-border);
    color: var(--go-muted);
    font-size: 0.875em;
  }
  .tabs [aria-pressed="true"] {
    box-shadow: inset 0 -2px var(--go-accent);
    color: var(--go-text);
  }
  .badge {
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--go-accent);
    color: var(--go-on-accent);
    font-size: 0.85em;
  }
  .record {
    display: grid;
    grid-template: "first previous list next last" / auto auto minmax(0, 1fr) auto auto;
    height: 100%;
  }
  .moves {
    --entry-width: 5em;
    --entry-height: 44px;
    display: flex;
    grid-area: list;
    align-items: center;
    contain: strict;
    padding: 0 12px;
    overflow: auto hidden;
    scrollbar-width: none;
    mask: linear-gradient(90deg, #0000, #000 12px calc(100% - 12px), #0000);
  }
  /* A block of twelve moves. Its size is known, so those out of sight need no layout. */
  .block {
    display: flex;
    flex: none;
    content-visibility: auto;
    contain-intrinsic-size: calc(12 * var(--entry-width)) var(--entry-height);
  }
  .block > * {
    width: var(--entry-width);
    height: var(--entry-height);
  }
  .moves.empty {
    justify-content: center;
    overflow: hidden;
    color: var(--go-muted);
    font-size: 0.8em;
    line-height: 1.15;
    text-align: center;
  }
  .moves button {
    display: flex;
    gap: 4px;
    width: 100%;
    min-height: var(--entry-height);
    padding: 0 2px;
    border: 0;
    border-radius: 6px;
    font-size: 0.84em;
    font-variant-numeric: tabular-nums;
    font-weight: 400;
    white-space: nowrap;
    transition: none;
  }
  .moves small {
    min-width: 1.8em;
    color: var(--go-muted);
    text-align: right;
  }
  .moves [aria-current="true"] {
    background: var(--go-sunken);
    font-weight: 600;
  }
  @media (pointer: fine) {
    .moves {
      --entry-height: 30px;
    }
  }
  /* With room for several lines, the moves stand in rows above the arrows. */
  @container sheet (height >= 88px) {
    .record {
      grid-template: "list list list list" minmax(0, 1fr) "first previous next last" auto / 1fr 1fr 1fr 1fr;
    }
    .moves:not(.empty) {
      --entry-width: calc(100% / var(--columns, 2) - 0.1px);
      display: block;
      padding: 6px 8px;
      overflow: hidden auto;
      scrollbar-width: thin;
      mask: linear-gradient(#0000, #000 8px calc(100% - 6px), #0000);
    }
    .block {
      flex-wrap: wrap;
      contain-intrinsic-size: none calc(12 / var(--columns, 2) * var(--entry-height));
    }
    .moves button {
      justify-content: start;
    }
  }
  @container sheet (width >= 325px) {
    .moves {
      --columns: 4;
    }
  }
  .lines {
    height: 9em;
    padding: 6px 14px;
    overflow: hidden auto;
    font-size: 0.9em;
    scrollbar-width: thin;
  }
  .lines small {
    color: var(--go-muted);
  }
  form {
    display: flex;
    gap: 2px;
    padding: 4px;
  }
  input {
    flex: 1;
    min-width: 0;
    padding: 0 10px;
    border: 1px solid var(--go-border-strong);
    border-radius: var(--go-radius);
    background: none;
    color: inherit;
    font: inherit;
  }
  ::placeholder {
    color: var(--go-muted);
  }
`;import{css as Pi}from"lit";var Ti=Pi`
  .table {
    --side: clamp(232px, 31cqw, 340px);
    --gap: clamp(10px, 2.4cqw, 32px);
    --board: min(100cqw - var(--side) - var(--gap), var(--height));
    grid-template-columns: var(--board) minmax(var(--side), 360px);
    gap: var(--gap);
  }
  .table:has(.vacant) {
    grid-template-columns: var(--board);
  }
  .side {
    height: max(var(--board), min(var(--height), 560px));
  }
  /* Their sizes owe nothing to their contents. Saying so spares each move several trial layouts. */
  .side,
  .desk {
    contain: size;
  }
  .desk {
    overflow-y: auto;
  }
  .journal,
  .lines {
    flex: 1 0 auto;
  }
  .lines {
    height: 72px;
  }
  /* With no "auto" left, the list is laid out once. A trial at its least height would restyle every move. */
  .journal:has(.sheet),
  .sheet {
    flex: 1 0 44px;
    min-height: 0;
  }
  .journal:has(.sheet) {
    flex-basis: 45px;
  }
  .journal:has(.tabs + .sheet) {
    flex-basis: 89px;
  }
  .sheet {
    container: sheet / size;
  }
`,Ei=Pi`
  :host {
    width: 100%;
  }
  .fit {
    container: table / inline-size;
    outline: none;
  }
  .table {
    --height: var(--go-game-height, 100svh - 48px);
    /* What has to stay in sight below the board: the players, the status and two rows of buttons. */
    --below: 245px;
    --least: 420px;
    --board: min(100cqw, max(var(--least), var(--height) - var(--below)));
    display: grid;
    grid-template-columns: max(min(100cqw, 520px), var(--board));
    justify-content: center;
    gap: 12px;
  }
  .goban {
    width: var(--board);
    margin-inline: auto;
  }
  .vacant {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    padding: 32px;
    border: 1px solid var(--go-border);
    border-radius: var(--go-radius);
    background: var(--go-surface);
    text-align: center;
  }
  .loading {
    color: var(--go-muted);
  }
  .side {
    display: grid;
    grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  .desk {
    grid-column: 1 / -1;
  }
  .sky {
    position: absolute;
    inset: 0;
    contain: strict;
    pointer-events: none;
  }
  .sky go-stone {
    position: absolute;
    top: 0;
    left: 0;
  }

  /* On a phone the buttons come before the score, which would push them out of sight. */
  @container table (width < 520px) {
    .count {
      order: 1;
    }
  }
  @container table (width >= 520px) {
    /* A viewer is often in a frame of fixed height, where the board has to make room for the result. */
    .table:has(.watched .finished, .watched .marking) {
      --below: 410px;
      --least: 320px;
    }
  }
  @media (orientation: landscape) and (height >= 520px) {
    @container table (width >= 700px) {
      ${Ti}
      /* The players face each other across the desk. */
      .side {
        grid-template: auto minmax(0, 1fr) auto / 100%;
      }
      .far {
        order: -1;
      }
      .near,
      .controls {
        order: 1;
      }
      /* The marking can fill the desk. What then scrolls out of sight is the moves, and not Resign. */
      .marking + .controls {
        order: 0;
      }
    }
  }
  @media (orientation: landscape) and (height < 520px) {
    @container table (width >= 460px) {
      ${Ti}
      .table {
        --height: var(--go-game-height, 100svh - 28px);
      }
      .side {
        gap: 4px;
      }
      .count {
        order: 1;
      }
    }
  }
`;import{css as Lo}from"lit";var Ai=Lo`
  .player {
    --vessel: 44px;
    display: grid;
    grid-template: "name lid" "detail lid" / minmax(0, 1fr) auto;
    gap: 0 4px;
    padding: 6px 8px;
  }
  .who {
    display: contents;
  }
  .name {
    grid-area: name;
    align-self: end;
    font-size: 0.875em;
  }
  .name .chip {
    display: inline-block;
  }
  .detail {
    align-self: start;
    line-height: 1.15;
    white-space: normal;
  }
  .captures {
    grid-area: lid;
  }
  .bowl,
  .detail:has(+ .clock) {
    display: none;
  }
  .name:has(+ .low) {
    color: var(--go-danger);
  }
`,Ci=Lo`
  .player {
    --vessel: 32px;
    grid-template-areas: "name name" "detail lid";
    padding-top: 3px;
  }
  .detail {
    align-self: center;
  }
`,Oi=Lo`
  .player {
    --vessel: 48px;
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    padding: 6px 8px;
    border: 1px solid transparent;
    border-radius: var(--go-radius);
    transition:
      background-color 0.2s,
      border-color 0.2s;
  }
  .player.turn {
    border-color: color-mix(in srgb, var(--go-accent) 55%, var(--go-border));
    background: var(--go-surface);
  }
  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    line-height: 1.25;
  }
  .name,
  .detail {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    font-size: 0.94em;
    font-weight: 600;
  }
  .rank,
  .detail {
    color: var(--go-muted);
    font-size: 0.82em;
    font-weight: 400;
  }
  .chip {
    display: inline-block;
    flex: none;
    width: 11px;
    height: 11px;
    border-radius: 50%;
    background: var(--go-black-stone);
    box-shadow: 0 0 0 1px var(--go-border-strong);
    vertical-align: -1px;
    forced-color-adjust: none;
  }
  .chip.white {
    background: var(--go-white-stone);
  }
  .name .chip {
    display: none;
    margin: 0 0.4em 0 1px;
  }
  .clock {
    font-size: 1.3em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    color: var(--go-muted);
  }
  .clock.long {
    font-size: 0.9em;
  }
  .turn .clock {
    color: inherit;
    font-weight: 600;
  }
  .player .low {
    color: var(--go-danger);
  }
  .detail:not(.low):has(+ .clock) {
    display: none;
  }
  .bowl,
  .lid {
    width: var(--vessel);
  }
  .captures {
    position: relative;
  }
  .captures b {
    position: absolute;
    right: -5px;
    bottom: -2px;
    min-width: 1.6em;
    padding: 0 0.35em;
    border: 1px solid var(--go-border);
    border-radius: 1em;
    background: var(--go-surface);
    font-size: clamp(11px, var(--vessel) / 5, 14px);
    line-height: 1.35;
    text-align: center;
  }
  progress {
    position: absolute;
    inset: auto 10px -2px;
    width: calc(100% - 20px);
    height: 3px;
  }

  @container table (width < 520px) {
    ${Ai}
  }
  @container table (width < 370px) {
    ${Ci}
  }
  @media (orientation: landscape) and (height < 520px) {
    ${Ai}
    @container table (width < 700px) {
      ${Ci}
    }
  }
  @media (height >= 520px) {
    @container table (width >= 900px) {
      .player {
        --vessel: 68px;
        gap: 12px;
        padding: 6px 12px;
      }
      .name {
        font-size: 1.05em;
      }
      .clock {
        font-size: 1.6em;
      }
    }
  }
  @media (height >= 880px) {
    @container table (width >= 1050px) {
      .player {
        --vessel: 84px;
      }
    }
  }
  @media (forced-colors: active) {
    .player:not(.turn) {
      border-color: Canvas;
    }
    .chip {
      box-shadow: 0 0 0 1px CanvasText;
    }
  }
`;var Ri=[Oi,Si,Mi,Ei];import{html as pa}from"lit";function Ii(t,e){return pa`<div class="goban vacant">
    <p part="message" role="status" class=${t?"":"loading"}>
      ${t?e.problems[t]:e.loading}
    </p>
  </div>`}import{html as fa}from"lit";function Li(t,e,o){return fa`<div>${b(e.backToGame,o,{takesFocus:!0})}</div>
    <go-review .sgf=${t}></go-review>`}var q=function(t,e,o,n){var i=arguments.length,s=i<3?e:n===null?n=Object.getOwnPropertyDescriptor(e,o):n,r;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")s=Reflect.decorate(t,e,o,n);else for(var a=t.length-1;a>=0;a--)(r=t[a])&&(s=(i<3?r(s):i>3?r(e,o,s):r(e,o))||s);return i>3&&s&&Object.defineProperty(e,o,s),s},xa=["size","opponent","color","handicap","komi","live"],O=class extends Ne{static{this.styles=[Ne.styles,Ri]}constructor(){super(),this.table=new Bt(this,{load:()=>this.loadSource(),sounds:()=>this.sounds,muted:()=>this.muted,review:e=>this.review(e),newGame:()=>I(this,"go-new-game",void 0,!0)&&this.table.source.restart()}),J("go-game-vessel",be),this.addEventListener("keydown",e=>this.reviewed??this.table.viewpoint.stepByKey(e))}async loadSource(){let{live:e}=this;if(e){let{LiveSource:n}=await Promise.resolve().then(()=>(qi(),Wi));return i=>new n(i,e,this.ticket)}let{openLocal:o}=await import("left-out");return(n,i)=>o(n,this,i)}willUpdate(e){let{source:o}=this.table;!(e.has("saved")&&!o.hasReported(this.saved))&&!xa.some(i=>e.has(i))||(this.reviewed=void 0,o.restart(e.has("saved")?this.saved:void 0))}render(){let{table:e,reviewed:o}=this,n=o?void 0:e.render(),i=o?Li(o,e.text,()=>this.reviewed=void 0):Ii(e.source.problem,e.text);return ya`<div class="frame">
      <div class="fit" tabindex="-1"><div class=${o?"stack":"table"}>${n??i}</div></div>
      ${e.flight.sky}${e.narrator.region}
    </div>`}async review(e){I(this,"go-review",{sgf:e},!0)&&(await import("left-out"),this.reviewed=e)}};q([K({type:Number})],O.prototype,"size",void 0);q([K()],O.prototype,"opponent",void 0);q([K()],O.prototype,"color",void 0);q([K({type:Number})],O.prototype,"handicap",void 0);q([K({type:Number})],O.prototype,"komi",void 0);q([K()],O.prototype,"live",void 0);q([K({attribute:!1})],O.prototype,"saved",void 0);q([K({attribute:!1})],O.prototype,"ticket",void 0);q([K({attribute:!1})],O.prototype,"muted",void 0);q([ka()],O.prototype,"reviewed",void 0);J("go-game",O);
